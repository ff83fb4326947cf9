import json

import pytest
from click.testing import CliRunner

from tests.support.cards import grandmas, largest
from tests.support.stories import ADA, table, write
from yahtzee import Adjust, dumps
from yahtzee.cli import main
from yahtzee.rules import RULES, find


def run(*arguments, **named):
    return CliRunner().invoke(main, arguments, **named)


def test_it_lists_the_presets_by_id():
    assert [line.split()[0] for line in run("rules").stdout.splitlines()] == list(RULES)


@pytest.mark.parametrize("preset", RULES)
def test_it_prints_a_definition_that_plays_like_its_preset(preset):
    assert find(json.loads(run("rules", preset.upper()).stdout)) == RULES[preset]


def test_an_unknown_preset_is_named_beside_the_choices():
    result = run("rules", "poker")
    assert (result.exit_code, "“poker”" in result.stderr, "yamb" in result.stderr) == (
        1,
        True,
        True,
    )


def test_replay_prints_a_house_card_with_its_extra_points():
    game = write(table(grandmas()), evens=18).play(Adjust(ADA, -3))
    lines = [
        " ".join(line.split()) for line in run("replay", "-", input=dumps(game)).stdout.splitlines()
    ]
    assert {"All even 18", "Extra points -3", "Total 15"} <= set(lines)
    assert run("replay", "-", input=dumps(table(largest()))).exit_code == 0
