import pytest

from tests.support.stories import refusal
from yahtzee import Game, dumps, loads
from yahtzee.game.names import name_key


def seated(*names):
    return loads(dumps(Game.new("classic", names))).setup.names


@pytest.mark.parametrize(
    "name", ["Dritë", "李", "O'Neil", "<b>x</b>", "=1+1", "🎲", "👩\u200d🚀", "%s"]
)
def test_a_name_stays_as_typed(name):
    assert seated(name) == (name,)


def test_spaces_around_a_name_go_and_a_blank_one_is_numbered():
    assert seated("  Ada ", " ") == ("Ada", "Player 2")


def test_twins_can_be_told_apart():
    assert seated("Ada", "ada", "Ada") == ("Ada", "ada 2", "Ada 3")
    assert seated("Ada", "Ada", "Ada 2") == ("Ada", "Ada 3", "Ada 2")


def test_one_person_may_be_spelt_two_ways():
    assert name_key("DRITE\u0308  Hoxha") == name_key("Dritë hoxha") != name_key("Drite Hoxha")


def test_a_name_is_one_line_of_up_to_60_characters():
    assert seated("a" * 60) == ("a" * 60,)
    assert refusal(seated, "a" * 61).code == "long_name"
    for name in ("A\nda", "A\0da", "\x1b[31mAda", "\ud800"):
        assert refusal(seated, name).code == "bad_name"
