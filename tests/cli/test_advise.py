import json

from click.testing import CliRunner

from tests.coach.plays import ending
from tests.support.stories import BLEDAR, finish, roll, table, write
from yahtzee import dumps
from yahtzee.cli import main


def advise(game, *options):
    return CliRunner().invoke(main, ["advise", *options, "-"], dumps(game), catch_exceptions=False)


def test_before_a_roll_there_are_no_options():
    assert json.loads(advise(table("official"), "--json").stdout) == {
        "expected": 254.5877,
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


def test_advanced_and_finished_games_say_why_there_is_no_advice():
    for game, code in ((table("advanced"), "no_perfect_play"), (finish(table()), "finished")):
        run = advise(game, "--json")
        assert (run.exit_code, json.loads(run.stdout)["error"]["code"]) == (1, code)
