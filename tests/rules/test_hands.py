"""The dice that a picker shows."""

from collections import Counter

import pytest

from yahtzee.dice import sorted_hands
from yahtzee.rules import RULES, hands


def box_of(rules, box):
    return next(each for each in RULES[rules].boxes if each.id == box)


@pytest.mark.parametrize("rules", RULES)
def test_whatever_is_rolled_the_best_hand_that_it_holds_gives_its_points(rules):
    for box in RULES[rules].boxes:
        shown = hands.of(box).points
        for dice in sorted_hands(box.dice) if shown else ():
            held = [points for hand, points in shown.items() if Counter(hand) <= Counter(dice)]
            assert max(held, default=0) == box.score(dice), (box.id, dice)


@pytest.mark.parametrize(
    ("rules", "box", "count"),
    [
        ("advanced", "four_of_a_kind", 6),
        ("advanced", "full_house", 30),
        ("yatzy", "two_pairs", 15),
        ("yatzy", "one_pair", 6),
        ("classic", "fours", 5),
        ("classic", "three_of_a_kind", 0),
        ("classic", "full_house", 0),
        ("classic", "chance", 0),
    ],
)
def test_dice_are_shown_only_where_one_or_two_faces_decide(rules, box, count):
    assert len(hands.of(box_of(rules, box)).points) == count


def test_a_table_has_each_hand_once():
    full, pairs = hands.of(box_of("advanced", "full_house")), hands.of(box_of("yatzy", "two_pairs"))
    assert full.points[full.at(5, 3)] == 51
    assert (pairs.at(5, 3), pairs.at(3, 5), pairs.at(3, 3)) == ((3, 3, 5, 5), None, None)
