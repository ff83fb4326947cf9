import pytest

from tests.coach.plays import ending, self_play
from tests.support.scorebook import dated, over
from tests.support.stories import ADA, play, roll
from tests.web.owner import Owner
from yahtzee import Score
from yahtzee.web.views.coaching import review


@pytest.fixture
def owner(client):
    return Owner(client)


def wasted_yahtzee():
    """Ada's one mistake: 66666 in Ones."""
    game = play(ending("basic", "ones", "yahtzee"), roll("66666"), Score(ADA, "ones"))
    return dated(play(game, roll("22222"), Score(ADA, "yahtzee")))


def test_a_costly_choice_opens_as_it_was_and_can_be_tried_again(owner):
    owner.sit_down(wasted_yahtzee())
    assert "That makes this turn worth 50.0 points, against 0.0." in owner.press(id="review").text
    page = owner.press("Try it again")
    assert "Turn 12, roll 1" in page.text
    assert "Better:" not in page.text
    assert "Better: Write 50 in Yahtzee" in owner.press("Ones: 0").text
    owner.press("Try it again")
    assert "★ Best choice" in owner.press("Yahtzee: 50").text


def test_a_hold_can_be_tried_and_a_faulty_one_is_refused(owner):
    address = f"{owner.sit_down(wasted_yahtzee()).path}/review/12"
    assert "Better:" in owner.open(address, query_string={"roll": "on", "held": [0, 1]}).text
    faulty = ({"held": 5}, {"held": "x"}, {"announce": "ones"}, {"place": "main.twos"})
    for fields in (*faulty, {"held": [0, 1, 2, 3, 4]}):
        assert owner.open(address, query_string={"roll": "on", **fields}).status in (400, 422)
    for no_choice in (0, 11, 99):
        assert owner.open(address.replace("/12", f"/{no_choice}")).status == 404


def test_practice_keeps_count_and_changes_nothing(owner):
    owner.keep(wasted_yahtzee())
    before = owner.client.get("/data/results.csv").text, owner.client.get("/sync").json["games"]
    owner.figures("Ada")
    owner.press("Practice")
    assert "1 right out of 1" in owner.press("Yahtzee: 50").text
    assert "1 right out of 1" in owner.press("See the result").text
    owner.press("Start over")
    assert "0 right out of 1" in owner.press("Ones: 0").text
    after = owner.client.get("/data/results.csv").text, owner.client.get("/sync").json["games"]
    assert after == before


def test_practice_deals_a_players_own_mistakes_or_else_positions_on_their_card(owner):
    owner.keep(dated(self_play("classic", 1, "easy", "perfect"), 1), over({"Chiara": 20}, 2))
    for name, is_own in (("Ada", True), ("Bledar", False), ("Chiara", False)):
        owner.figures(name)
        assert "Classic · Turn" in owner.press("Practice").text
        place = next(each for each in owner.page.all(form="rolling") if each.tag == "button")
        answered = owner.press(value=place["value"])
        assert ("In the game:" in answered.text) == is_own
        assert "right out of 1" in answered.text


def test_a_long_review_shows_its_progress_and_always_gets_further(owner, monkeypatch):
    monkeypatch.setattr(review, "SECONDS_A_REQUEST", -1)
    owner.sit_down(wasted_yahtzee())
    page, shown = owner.press(id="review"), []
    while page.all(id="judge-on"):
        shown.append(int(page.one(id="judged")["value"]))
        page = owner.press(id="judge-on")
    assert shown == list(range(1, 15))
    assert "Best choices: 1 of 2" in page.text
