import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from tests.support.stories import ADA, BLEDAR, enter, finish, table, write
from yahtzee import Game, dumps, limits
from yahtzee.cli import main
from yahtzee.moves import Abandon, Leave
from yahtzee.rules import RULES

SEVEN_IN_TWOS = json.loads(dumps(table())) | {
    "moves": [{"type": "score", "player": 0, "box": "twos", "points": 7}]
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


def lines(game):
    return run("replay", "-", stdin=dumps(game)).stdout.splitlines()


def test_cards_stand_side_by_side():
    game = enter(write(table("official", 2), yahtzee=50), "fours", "44444")
    assert lines(write(game, BLEDAR, ones=0)) == [
        "Official, turn 2 of 13: Bledar to play",
        "",
        "                 Ada  Bledar",
        "Ones               .       0",
        "Twos               .       .",
        "Threes             .       .",
        "Fours             20       .",
        "Fives              .       .",
        "Sixes              .       .",
        "Upper section     20       0",
        "Bonus at 63        0       0",
        "3 of a kind        .       .",
        "4 of a kind        .       .",
        "Full house         .       .",
        "Small straight     .       .",
        "Large straight     .       .",
        "Yahtzee           50       .",
        "Chance             .       .",
        "Joker bonus      100       0",
        "Total            170       0",
    ]


def test_advanced_gives_each_player_five_columns():
    printed = lines(write(table("advanced"), column="announced", four_of_a_kind=28))
    assert printed[2:4] == ["Ada: 84", "               Down    Up  Free  1st roll ×2  Announced ×3"]
    assert printed[-1] == "Total             0     0     0            0            84"


@pytest.mark.parametrize("rules", RULES)
def test_every_box_has_its_row(rules):
    labels = {line.split("  ")[0] for line in lines(finish(table(rules)))}
    assert {box.name for box in RULES[rules].boxes} < labels


def test_the_headline_says_how_the_game_stands():
    game = table(players=3)
    assert lines(finish(write(game, chance=9)))[0] == "Classic: Ada wins with 9"
    assert lines(finish(game))[0] == "Classic: Ada, Bledar and Chiara share the win with 0"
    assert lines(game.play(Abandon()))[0] == "Classic, turn 1 of 14: abandoned"
    assert "Ada (left)" in lines(game.play(Leave(ADA)))[2]


def test_wide_and_combined_letters_keep_the_columns_straight():
    printed = lines(Game.new("basic", ["李小龙", "Drite\u0308", "👩\u200d🚀"]))
    assert printed[2:4] == [
        "                李小龙  Dritë    👩\u200d🚀",
        "Ones                 .      .     .",
    ]


def test_a_hundred_players_are_split_over_tables_that_fit_the_page():
    printed = lines(Game.new("classic", [""] * 100))
    assert max(map(len, printed)) <= 80
    assert "".join(printed[1:]).count("Player ") == 100


def test_json_is_one_line_a_file_whatever_the_file_is(tmp_path):
    (tmp_path / "good").write_text(dumps(write(table(), ones=3)))
    (tmp_path / "illegal").write_text(json.dumps(SEVEN_IN_TWOS))
    (tmp_path / "huge").write_bytes(b" " * (limits.RECORD_BYTES + 1))
    (tmp_path / "folder").mkdir()
    too_long_a_name = "x" * 300

    done = run(
        "replay", "--json", "illegal", "gone", "huge", "folder", too_long_a_name, "-", "good"
    )

    *errors, summary = map(json.loads, done.stdout.splitlines())
    assert [(line["error"]["code"], line["error"]["move"]) for line in errors] == [
        ("impossible_points", 0),
        ("no_such_file", None),
        ("too_large", None),
        ("is_a_folder", None),
        ("unreadable_file", None),
        ("empty", None),
    ]
    assert summary == {"totals": [3], "turn": 0, "finished": False, "winners": []}
    assert done.exit_code == 1


def test_a_refusal_names_the_file_and_the_move_and_the_rest_is_still_printed(tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps(SEVEN_IN_TWOS))
    (tmp_path / "good.json").write_text(dumps(table()))
    done = run("replay", "bad.json", "good.json")
    assert done.stderr == "bad.json: moves[0]: No dice score 7 in Twos.\n"
    assert done.stdout.startswith("==> good.json <==\nClassic")
    assert (done.exit_code, run("replay", "good.json").exit_code) == (1, 0)


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Drite"), ("cp437", "Dritë")])
def test_a_console_without_utf_8_gets_the_nearest_letters(encoding, name):
    printed = subprocess.check_output(
        [sys.executable, "-m", "yahtzee", "replay", "-"],
        input=dumps(Game.new("advanced", ["Dritë", "李"])).encode(),
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert {f"{name}: 0", "?: 0"} < set(printed.decode(encoding).splitlines())


def test_replay_starts_without_flask():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "yahtzee", "replay", "-"],
        input=dumps(table()),
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert imported & {"click", "flask", "gevent", "sqlalchemy"} == {"click"}


def test_the_command_lists_its_subcommands_and_its_version():
    listed = [line.split()[0] for line in run("-h").stdout.split("Commands:\n")[1].splitlines()]
    assert {"replay", "serve"} <= set(listed)
    assert run("_records").exit_code == 2
    assert version("yahtzee-scorekeeper") in run("--version").stdout
