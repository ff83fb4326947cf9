"""The opening page's form, as a browser without JavaScript sends it."""

import pytest

from tests.web.visitor import Visitor


@pytest.fixture
def visitor(client):
    return Visitor(client)


def typed_names(page):
    return [value for name, value in page.fields(page.one(id="new-game")) if name == "name"]


def games_offered(visitor):
    return visitor.open("/").text.count("Continue ·")


def test_editing_the_players_keeps_the_other_choices(visitor):
    choices = {"rules": "yatzy", "dice": "virtual", "first": "roll"}
    visitor.press("+ New name", {"name": ["Ada", "Ben"], **choices})
    visitor.press("Move Player 3 up", {"name": ["Ada", "Ben", "Cy"]})
    page = visitor.press("Remove Ada")
    assert typed_names(page) == ["Cy", "Ben"]
    assert choices.items() <= dict(page.fields(page.one(id="new-game"))).items()


@pytest.mark.parametrize(("rules", "most"), [("basic", 4), ("classic", 100)])
def test_one_player_too_many_is_refused_and_the_names_are_kept(visitor, rules, most):
    names = [f"Guest {number}" for number in range(most + 1)]
    page = visitor.start(names, rules=rules)
    assert page.status == 400
    assert f"takes 1 to {most} players." in page.text
    assert typed_names(page) == names
    assert games_offered(visitor) == 0
    assert visitor.start(names[:most], rules=rules).totals == [0] * most


@pytest.mark.parametrize(
    ("name", "reason"), [("x" * 61, "at most 60 characters"), ("a\tb", "control characters")]
)
def test_an_unusable_name_is_refused_with_the_reason(visitor, name, reason):
    page = visitor.start([name])
    assert page.status == 400
    assert reason in page.text
    assert games_offered(visitor) == 0


def test_start_sent_twice_makes_one_game(visitor):
    opening = visitor.page
    first = visitor.press(data_action="start")
    assert visitor.press(data_action="start", on=opening).path == first.path
    assert games_offered(visitor) == 1


def test_the_same_table_can_start_a_second_game(visitor):
    first = visitor.start()
    visitor.press("Opening page")
    assert visitor.start().path != first.path
    assert games_offered(visitor) == 2


def test_games_and_names_are_offered_only_to_their_own_device(app, visitor):
    visitor.start()
    stranger = Visitor(app.test_client())
    assert typed_names(stranger.page) == ["", ""]
    assert games_offered(stranger) == 0
    assert typed_names(visitor.open("/")) == ["Ada", "Ben"]


def test_a_roll_off_does_not_change_on_a_reload(visitor):
    page = visitor.start(["Ada", "Ben", "Cy"], first="roll")
    assert " starts" in page.text
    assert visitor.open(page.path).text == page.text


def test_a_name_is_never_markup(visitor):
    name = '"><script>alert(1)</script>'
    pages = [visitor.start([name, "Ben"], first="roll"), visitor.press("Play")]
    pages += [visitor.write("chance", 20), visitor.write("chance", 20)]
    pages += [visitor.press("Overview"), visitor.open("/")]
    for page in pages:
        assert name in page.text
        assert "<script>alert" not in page.html


def test_a_computers_strength_stays_chosen_when_the_players_are_edited(visitor):
    page = visitor.press("+ New name", {"name": ["Ada", "Robot"], "computer": ["", "perfect"]})
    assert [option.text for option in page.all(selected="")] == ["Perfect"]


def test_the_last_table_is_offered_whole(visitor):
    visitor.start(["Ada", "", "Cy"], rules="yatzy", dice="virtual", coach="on")
    page = visitor.open("/")
    offered = dict(page.fields(page.one(id="new-game")))
    assert typed_names(page) == ["Ada", "", "Cy"]
    assert (offered["rules"], offered["dice"], offered["coach"]) == ("yatzy", "virtual", "on")


def test_basic_with_real_dice_is_started_again_with_real_dice(visitor, client):
    visitor.start(rules="basic", dice="real")
    visitor.open("/")
    again = visitor.press(data_action="start")
    assert client.get(f"/api{again.path}").json["record"]["virtual_dice"] is False


def test_a_twins_number_is_never_offered_as_a_name(visitor):
    visitor.start(["Dee", "Dee", "Apollo 13"])
    assert typed_names(visitor.open("/")) == ["Dee", "Dee", "Apollo 13"]
    visitor.start(["Ada"])
    page = visitor.open("/")
    assert page.all("+ Dee")
    assert page.all("+ Apollo 13")
    assert not page.all("+ Dee 2")


def test_many_unfinished_games_leave_the_page_small_and_can_all_be_reached(visitor):
    for number in range(25):
        visitor.open("/games", "POST", data={"name": f"Guest{number}"})
    assert games_offered(visitor) == 2
    assert "Guest24" in visitor.press("All unfinished games 25").text
    oldest = visitor.press("Older")
    assert "Unfinished games" in oldest.text
    assert oldest.text.count("in play") == 5
