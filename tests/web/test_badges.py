"""Each person's colour and mark."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yahtzee.game.names import distinct_labels
from yahtzee.web.presenters.badges import COLOURS, badges


@pytest.mark.parametrize(
    ("names", "marks"),
    [
        (["Ada", "bledar", "Çelik"], ["A", "B", "Ç"]),
        (["Alexandra", "Alexander", "Ada"], ["Ar", "Ae", "Ad"]),
        (["Player 1", "Player 2"], ["P1", "P2"]),
        (["Al", "Alex"], ["Al", "Ae"]),
        (["👩‍🚀 Ada", "👍🏽"], ["👩‍🚀", "👍🏽"]),
    ],
)
def test_a_mark_is_the_initial_and_what_tells_it_from_others(names, marks):
    assert [badge.mark for badge in badges(names)] == marks


def test_a_person_keeps_their_badge_in_another_seat_and_another_spelling():
    assert badges(["Ada"])[0] == badges(["Bledar", "ADA"])[1]


@given(st.lists(st.text("abAB 1é", min_size=1).filter(str.strip), min_size=1, max_size=12))
def test_badges_differ_at_a_table_and_do_not_depend_on_its_order(typed):
    names = distinct_labels(typed)
    found = badges(names)
    assert len({badge.mark for badge in found}) == len(names)
    assert len({badge.colour for badge in found}) == min(len(names), COLOURS)
    assert badges(names[::-1]) == found[::-1]
