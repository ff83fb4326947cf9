import pytest

from tests.coach.plays import TYPED, duel, ending, self_play
from tests.support.cards import house
from tests.support.scorebook import dated, over
from tests.support.stories import BLEDAR, roll, table, write
from tests.web.owner import Owner
from yahtzee import ids, record
from yahtzee.coach.review import reviews
from yahtzee.coach.values import exact as tables
from yahtzee.moves import Configure, Correct, Score

COACH = Configure(coach=True)


@pytest.fixture
def owner(client):
    return Owner(client)


def figures(owner):
    numbers = (float(text.replace("−", "-")) for text in owner.texts("dd"))
    return dict(zip(owner.texts("dt"), numbers, strict=True))


def test_the_coach_is_off_until_the_table_switches_it_on_for_everyone(owner, app):
    page = owner.start(rules="official")
    assert not page.all("Hint")
    assert "The coach is off" in owner.open(f"{page.path}/hint").text
    owner.open(page.path)
    owner.from_menu("Coach")
    other_phone = Owner(app.test_client()).open(page.path)
    assert other_phone.one("Hint")
    assert other_phone.text.count("chance of winning 50%") == 2


def test_with_the_coach_off_no_table_is_read(owner, monkeypatch):
    monkeypatch.setattr(tables, "_sums", None)
    owner.start()
    assert owner.write("chance", 20).totals == [20, 0]


def test_a_hint_names_the_best_and_what_the_next_best_costs(owner):
    owner.sit_down(dated(ending("basic", "chance").play(COACH).play(roll("14562"))))
    owner.press("Hint")
    best, second, _ = owner.texts("li")
    assert "you should end near 24" in best
    assert [button["data-hold"] for button in owner.page.all("Hold these")] == ["23", "123", "023"]
    assert "loses 0.3 points on average" in second  # 23.75 against 23.5


def test_real_dice_get_a_hint_for_the_roll_that_it_was(owner):
    page = owner.sit_down(dated(table().play(COACH)))
    owner.open(page.path, query_string={"dice": "66661"})
    assert "Which roll was this?" in owner.press("Hint").text
    assert "Last Write 24 in Sixes" in owner.page.text
    assert not owner.page.all(aria_current="true")
    owner.press("First")
    assert owner.texts("li")[0].startswith("Keep")
    assert "30.6%" in owner.texts("dd")
    assert "100.0%" not in owner.texts("dd")
    owner.press("Last")
    assert owner.texts("li")[0].startswith("Write 24 in Sixes")


def test_the_question_of_the_roll_follows_the_card(owner):
    page = owner.sit_down(dated(table(house("basic", rolls=4)).play(COACH)))
    owner.open(f"{page.path}/hint", query_string={"dice": "66661"})
    owner.press("Third")
    assert "16.7%" in owner.texts("dd")


def test_a_hint_keeps_the_roll_that_came_with_the_dice(owner):
    page = owner.sit_down(dated(table("generala").play(COACH)))
    owner.open(page.path, query_string={"dice": "12345", "rolls": 1})
    owner.press("Hint")
    assert owner.texts("li")[0].startswith("Write 25 in Straight")
    owner.press("A verdict after each choice")
    assert owner.press(data_box="straight").totals[0] == 25


def option(owner, rank, name):
    return owner.press(name, aria_describedby=f"option-{rank}")


def test_a_hint_writes_its_box_with_the_roll_that_it_was_told(owner):
    page = owner.sit_down(dated(table("generala").play(COACH)))
    owner.open(page.path, query_string={"dice": "44444"})
    owner.press("Hint")
    owner.press("First")
    assert "Ada wins with a first roll" in option(owner, 1, "Write it").text


def test_the_roll_that_was_named_in_a_hint_stays_with_the_dice(owner):
    page = owner.sit_down(dated(table("generala").play(COACH)))
    owner.open(page.path, query_string={"dice": "44444"})
    owner.press("Hint")
    owner.press("First")
    owner.press("Back")
    assert "Ada wins with a first roll" in owner.press(data_box="yahtzee").text


def test_every_option_can_be_taken_from_a_hint(owner):
    game = ending("basic", "ones", "sixes", "chance").play(COACH)
    page = owner.sit_down(dated(game))
    owner.open(f"{page.path}/hint", query_string={"seat": 0, "dice": "66612", "roll": 1})
    option(owner, 1, "Hold these")
    owner.press("6")
    owner.press("1")
    owner.press("Hint")
    assert owner.page.one(aria_current="true").text == "Second"
    owner.press("Last")
    assert owner.texts("li")[1].startswith("Write 25 in Chance")
    assert option(owner, 2, "Write it").totals == [25]


def test_without_scripts_a_hint_rolls_on_with_its_hold(owner, client):
    page = owner.sit_down(dated(ending("basic", "chance").play(COACH).play(roll("14562"))))
    owner.press("Hint")
    option(owner, 2, "Roll")
    assert client.get(f"/api{page.path}").json["record"]["moves"][-1]["held"] == [1, 2, 3]


@pytest.mark.parametrize(
    ("box", "rival", "dice", "sentence"),
    [
        ("chance", 28, "66555", "This plays to win: 16%, against 0% by playing for points."),
        ("yahtzee", 40, "44441", "Only a Yahtzee wins now: 31%"),
    ],
)
def test_a_hint_says_when_it_plays_to_win(owner, box, rival, dice, sentence):
    owner.sit_down(dated(duel(ending("basic", box), rival).play(COACH).play(roll(dice))))
    assert sentence in owner.press("Hint").text
    assert owner.texts("li")[0].startswith("Keep")


def test_hidden_totals_hide_the_chances_on_the_card_and_in_the_hint(owner):
    owner.set(hide_totals="on")
    game = duel(ending("basic", "chance"), 28).play(COACH).play(roll("66555"))
    assert "%" not in owner.sit_down(dated(game)).text
    assert "This plays to win, and not for the most points." in owner.press("Hint").text
    assert "%" not in "".join(owner.texts("li"))


@pytest.mark.parametrize(("rival", "shown"), [(4, [">99%", "<1%"]), (31, ["0%", "100%"])])
def test_the_card_and_the_tv_round_to_all_or_nothing_only_what_is_certain(owner, rival, shown):
    page = owner.sit_down(dated(duel(ending("basic", "chance"), rival).play(COACH)))
    tv = owner.open(f"/watch/{ids.watch(page.path.rpartition('/')[2])}")
    for each in (page, tv):
        assert [chance.text.split()[-1] for chance in each.all(**{"class": "chance"})] == shown


def test_a_verdict_names_its_player(owner):
    owner.set(verdicts="on")
    owner.sit_down(dated(table("basic", 2).play(COACH).play(roll("66666"))))
    assert owner.press(data_box="yahtzee").one(id="verdict").text == "Ada ★ Best choice"


def test_a_game_of_typed_points_has_its_chances_and_its_swings(owner):
    game = table("basic", 2)
    for box in (box.id for box in game.rules.boxes if not box.yahtzee):
        game = write(write(game, **{box: 0}), BLEDAR, **{box: 0})
    owner.sit_down(dated(write(write(game, yahtzee=0), BLEDAR, yahtzee=50)))
    page = owner.press(id="review")
    assert owner.texts("td")[:2] == ["50%", "50%"]
    assert "Bledar: Yahtzee 50 Turn 13 · by luck 52% → 100%" in page.text
    assert "Best turn: 50 in Yahtzee, in turn 13" in page.text


def test_a_hint_from_an_earlier_turn_does_not_bring_its_dice_back(owner):
    page = owner.sit_down(dated(table().play(COACH)))
    card = owner.open(page.path, query_string={"dice": "66661"})
    owner.press("Hint")
    hint = owner.press("Last")
    owner.press(on=card, data_box="sixes")
    assert "these dice were not used" in owner.press("Hint", on=card).text
    assert "these dice were not used" in owner.press("A verdict after each choice", on=hint).text


def test_the_last_of_many_saved_rolls_has_its_move(owner):
    game = table("maxi_yatzy").play(COACH)
    for box in ("ones", "twos", "threes"):
        game = game.play(Score(0, box, points=0, rolls=1))
    page = owner.sit_down(dated(game))
    hint = owner.open(f"{page.path}/hint", query_string={"seat": 0, "dice": "123456"})
    assert "8 Last Write 21 in Full straight" in hint.text


def test_a_tiny_cost_is_not_shown_as_nothing(owner):
    owner.set(verdicts="on")
    game = ending("basic", "ones", "twos").play(COACH).play(roll("11233"))
    owner.sit_down(dated(game.play(roll("11266", (0, 1, 2)))))  # 7.14, where two ones make 7.17
    assert owner.page.one(id="verdict").text.endswith("(< 0.1 points more)")


def test_a_card_with_a_typed_box_has_odds_and_says_why_it_has_no_advice(owner):
    owner.sit_down(dated(table(TYPED).play(COACH)))
    assert "some points are typed in" in owner.press("Hint").text
    assert owner.texts("dd") == ["35.5%"]


def test_a_hint_on_advanced_is_an_estimate_and_can_announce(owner):
    game = ending("advanced", *(f"announced.{box}" for box in ("yahtzee", "minimum", "maximum")))
    owner.sit_down(dated(game.play(COACH).play(roll("66663"))))
    assert "a strong player’s estimates" in owner.press("Hint").text
    assert owner.page.one("Announce Yahtzee")["data-hold"] == "0123"
    owner.press("Announce Yahtzee")
    owner.press("Hint")
    assert owner.texts("li")[0].startswith("Keep")


def test_verdicts_come_only_to_those_who_ask(owner):
    game = ending("basic", "ones", "yahtzee", "chance").play(COACH).play(roll("66666"))
    assert not owner.sit_down(dated(game)).all(id="verdict")
    owner.press("Hint")
    assert owner.press("A verdict after each choice").one(id="verdict").text == ""
    verdict = owner.press(data_box="chance").one(id="verdict").text
    assert verdict == "Better: Write 50 in Yahtzee (40.6 points more)"
    owner.press(data_action="undo")
    assert owner.press(data_box="yahtzee").one(id="verdict").text == "★ Best choice"


def test_the_last_choice_of_a_game_has_its_verdict_on_the_result(owner):
    owner.set(verdicts="on")
    owner.sit_down(dated(ending("basic", "chance").play(COACH).play(roll("11122"))))
    result = owner.press(data_box="chance")
    assert result.all(data_action="rematch")
    assert result.one(id="verdict").text.startswith("Better: Roll all the dice again")


def play_against_the_computer(owner, rules="classic"):
    return owner.start(["Ada", ""], computer=["", "perfect"], rules=rules, first="list")


def test_the_computer_moves_once_however_many_phones_ask(owner, client):
    address = play_against_the_computer(owner).path
    waiting = owner.write("chance", 20)
    for _ in range(3):
        owner.press(on=waiting, id="hurry")
    moves = client.get(f"/api{address}").json["record"]["moves"]
    assert [(move["type"], move["player"]) for move in moves] == [("score", 0), ("roll", 1)]


def test_undo_takes_back_the_persons_move_and_not_the_computers(owner):
    play_against_the_computer(owner)
    owner.write("chance", 20)
    while owner.page.all(id="hurry"):
        owner.press(id="hurry")
    robot = owner.page.totals[1]
    assert owner.press(data_action="undo").totals == [0, robot]


@pytest.mark.parametrize(("rules", "strength"), [("advanced", "Strong"), ("kniffel", "Perfect")])
def test_the_card_shows_the_computers_strength(owner, rules, strength):
    address = play_against_the_computer(owner, rules).path
    assert owner.open(address, query_string={"seat": 1}).one(**{"class": "level"}).text == strength


def test_the_computer_does_not_play_a_card_with_a_typed_box(client):
    players = [{"name": "Robot", "computer": "easy"}]
    answer = client.post("/api/games", json={"format": 1, "rules": TYPED, "players": players})
    assert answer.json["error"]["code"] == "no_computer"


def test_the_computer_stays_out_of_the_records(owner):
    written = record.write(over({"Ada": 10, "Robot": 30}))
    written["players"][1]["computer"] = "good"
    owner.keep(record.read(written))
    assert "Robot" not in owner.open("/records").text
    assert owner.figures("Ada")["Wins"] == "0"
    assert "Robot" in owner.client.get("/data/results.csv").text


@pytest.mark.parametrize("seed", range(4))
def test_the_reviews_figures_add_up_as_they_are_shown(owner, seed):
    game = dated(self_play("classic", seed, "easy"))
    owner.sit_down(game)
    page = owner.press(id="review")
    shown = figures(owner)
    assert shown["Start"] + shown["Luck"] + shown["Skill"] == pytest.approx(game.totals[0])
    assert page.text.count("Better:") == len(reviews(game, [0])[0].mistakes) > 3


def test_a_review_of_points_alone_invents_nothing(owner):
    result = owner.sit_down(over({"Ada": 20}))
    assert not result.all(id="review")
    assert "Only points were entered" in owner.open(f"{result.path}/review").text
    assert figures(owner) == {"Start": 261.5, "Unknown": -241.5, "Total": 20}


def test_accuracy_over_time_leaves_out_games_that_cannot_be_judged(owner):
    owner.keep(dated(self_play("classic", 1, "perfect"), 1), over({"Ada": 20}, 2))
    owner.figures("Ada")
    owner.press("Accuracy over time")
    assert owner.texts("b")[0] == "100%"
    assert len(owner.texts("li")) == 1


def test_the_review_says_who_played_best_and_who_rolled_best(owner):
    owner.sit_down(dated(self_play("classic", 1, "easy", "perfect")))
    page = owner.press(id="review")
    assert "Played best: Bledar" in page.text
    luck = [float(text.replace("−", "-")) for text in owner.texts("td")[-6::3]]
    assert f"Rolled best: {owner.texts('bdi')[luck.index(max(luck))]}" in page.text


def test_a_jokers_hint_names_its_extra_points(owner):
    page = owner.sit_down(dated(write(table("official"), yahtzee=50).play(COACH)))
    owner.open(page.path, query_string={"dice": "44444"})
    assert "Write 20 + 100 in Fours" in owner.press("Hint").text


def test_a_correction_does_not_cost_the_review_its_verdict(owner):
    game = self_play("classic", 1, "easy", "perfect")
    chance = game.seats[0].card[game.rules.place("chance")]
    owner.sit_down(dated(game.play(Correct(0, "chance", 20 + (chance == 20)))))
    assert "Played best: Bledar" in owner.press(id="review").text


def test_a_computers_score_is_told_without_scripts_and_on_the_tv(owner, client):
    game_id = play_against_the_computer(owner).path.rpartition("/")[2]
    owner.write("chance", 20)
    while owner.page.all(id="hurry"):
        owner.press(id="hurry")
    assert "Robot" in owner.page.one(**{"class": "notice brief"}).text
    assert "Robot: " in client.get(f"/watch/{ids.watch(game_id)}").text


def test_only_those_who_try_for_best_play_get_a_projection(owner):
    owner.start(["Ada", "", ""], computer=["", "easy", "perfect"], coach="on", first="list")
    assert "coach: Ada 261 Robot 2 261" in owner.press("Hint").text


def test_a_cold_start_gets_a_refusal_as_a_page_with_a_way_back(owner, client):
    address = play_against_the_computer(owner).path
    answer = client.get(
        f"{address}/review", headers={"HX-Request-Type": "partial", "HX-Target": "#app"}
    )
    assert (answer.status_code, "Back to the game" in answer.text) == (422, True)
