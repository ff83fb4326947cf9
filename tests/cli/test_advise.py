import json

from click.testing import CliRunner

from tests.coach.plays import TYPED, duel, ending
from tests.support.stories import BLEDAR, finish, play, roll, table, write
from yahtzee import dumps
from yahtzee.cli import main


def advise(game, *options):
    return CliRunner().invoke(main, ["advise", *options, "-"], dumps(game), catch_exceptions=False)


def test_before_a_roll_there_are_no_options():
    assert json.loads(advise(table("official"), "--json").stdout) == {
        "expected": 254.5877,
        "exact": True,
        "options": [],
    }


def test_options_come_best_first():
    view = json.loads(advise(ending("basic", "chance").play(roll("14562")), "--json").stdout)
    assert view["options"][0] == {"held": [2, 3], "expected": 23.75}
    assert {"box": "chance", "expected": 18} in view["options"]
    worth = [option["expected"] for option in view["options"]]
    assert worth == sorted(worth, reverse=True)
    assert view["expected"] == 23.75


def test_the_view_is_for_the_player_on_turn():
    game = write(table("yatzy", 2), ones=0).play(roll("66666", player=BLEDAR))
    lines = advise(game).stdout.splitlines()
    assert lines[0].startswith("Bledar can expect")
    assert lines[2].endswith("write 50 in Yatzy")


def test_typed_boxes_and_finished_games_say_why_there_is_no_advice():
    for game, code in ((table(TYPED), "no_perfect_play"), (finish(table()), "finished")):
        run = advise(game, "--json")
        assert (run.exit_code, json.loads(run.stdout)["error"]["code"]) == (1, code)


def test_advanced_is_estimated_and_names_columns_and_announcements():
    game = table("advanced").play(roll("66663"))
    view = json.loads(advise(game, "--json").stdout)
    options = [{**option, "expected": None} for option in view["options"]]
    assert view["exact"] is False
    assert {"announce": "yahtzee", "held": [0, 1, 2, 3], "expected": None} in options
    assert {"column": "free", "box": "sixes", "expected": None} in options
    assert "with strong play" in advise(game).stdout


def test_a_scratch_that_the_dice_do_not_force_says_0_and_the_last_turns_are_exact():
    game = play(ending("advanced", "first_roll.sixes"), roll("66663"), roll("66666", (0, 1, 2, 3)))
    view = json.loads(advise(game, "--json").stdout)
    assert view["exact"] is True
    assert view["options"][0] == {
        "column": "first_roll",
        "box": "sixes",
        "points": 0,
        "expected": 0,
    }


def test_playing_to_win_adds_the_chances_and_sorts_by_them():
    game = duel(ending("basic", "chance"), 28).play(roll("66555"))
    assert json.loads(advise(game, "--json").stdout)["options"][0] == {
        "box": "chance",
        "expected": 27,
    }
    view = json.loads(advise(game, "--json", "--win").stdout)
    assert view["options"][0] == {"held": [0, 1, 2], "expected": 25.5, "chance": 0.156635802}
    assert view["chances"] == [0.156635802, 0.843364198]
    order = [(option["chance"], option["expected"]) for option in view["options"]]
    assert order == sorted(order, reverse=True)
    assert "Chances of winning: Ada 15.66%, Bledar 84.34%." in advise(game, "--win").stdout


def test_alone_every_option_wins():
    view = json.loads(advise(table().play(roll("66555")), "--json", "--win").stdout)
    assert (view["chances"], {option["chance"] for option in view["options"]}) == ([1], {1})
