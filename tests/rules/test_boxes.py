from collections import Counter
from itertools import product

import pytest

from tests.support.stories import dice, refusal
from yahtzee import score
from yahtzee.rules import RULES

ALL_HANDS = list(product(range(1, 7), repeat=5))
UPPER = "ones twos threes fours fives sixes "


@pytest.mark.parametrize("rules", RULES)
def test_the_upper_section_adds_up_one_face(rules):
    hand = dice("133344")[: RULES[rules].dice]
    assert [score(rules, box, hand) for box in UPPER.split()[:3]] == [1, 0, 9]


@pytest.mark.parametrize("rules", ["basic", "classic", "official"])
@pytest.mark.parametrize(
    ("box", "faces", "points"),
    [
        ("three_of_a_kind", "55524", 21),
        ("three_of_a_kind", "33345", 18),
        ("three_of_a_kind", "66666", 30),
        ("three_of_a_kind", "55224", 0),
        ("four_of_a_kind", "55554", 24),
        ("four_of_a_kind", "66666", 30),
        ("four_of_a_kind", "55544", 0),
        ("full_house", "35355", 25),
        ("full_house", "55555", 0),
        ("small_straight", "34561", 30),
        ("small_straight", "12334", 30),
        ("small_straight", "23456", 30),
        ("small_straight", "34466", 0),
        ("small_straight", "12356", 0),
        ("large_straight", "53142", 40),
        ("large_straight", "13456", 0),
        ("yahtzee", "11111", 50),
        ("yahtzee", "11112", 0),
        ("chance", "21552", 15),
    ],
)
def test_the_usual_lower_boxes(rules, box, faces, points):
    assert score(rules, box, dice(faces)) == points


@pytest.mark.parametrize(
    ("box", "faces", "points"),
    [
        ("straight", "12345", 45),
        ("straight", "23456", 50),
        ("straight", "12346", 0),
        ("full_house", "33555", 51),
        ("full_house", "55555", 0),
        ("four_of_a_kind", "44442", 36),
        ("four_of_a_kind", "44444", 36),
        ("four_of_a_kind", "44422", 0),
        ("minimum", "21443", 14),
        ("maximum", "45462", 21),
        ("yahtzee", "44444", 70),
        ("yahtzee", "44441", 0),
    ],
)
def test_advanced_adds_its_30_20_and_50_but_never_to_a_0(box, faces, points):
    assert score("advanced", box, dice(faces)) == points


@pytest.mark.parametrize(
    ("box", "faces", "points"),
    [
        ("one_pair", "33661", 12),
        ("one_pair", "22256", 4),
        ("one_pair", "12346", 0),
        ("two_pairs", "33661", 18),
        ("two_pairs", "33555", 16),
        ("two_pairs", "44441", 0),
        ("two_pairs", "44444", 0),
        ("three_of_a_kind", "33345", 9),
        ("three_of_a_kind", "66666", 18),
        ("four_of_a_kind", "55554", 20),
        ("small_straight", "54321", 15),
        ("small_straight", "23456", 0),
        ("small_straight", "12344", 0),
        ("large_straight", "23456", 20),
        ("large_straight", "12345", 0),
        ("full_house", "33555", 21),
        ("full_house", "55555", 0),
        ("chance", "21552", 15),
        ("yahtzee", "22222", 50),
    ],
)
def test_yatzy_counts_only_the_dice_that_match(box, faces, points):
    assert score("yatzy", box, dice(faces)) == points


@pytest.mark.parametrize(
    ("rules", "box", "faces", "points"),
    [
        ("maxi_yatzy", "three_pairs", "112266", 18),
        ("maxi_yatzy", "three_pairs", "111166", 0),
        ("maxi_yatzy", "full_house", "444422", 16),
        ("maxi_yatzy", "full_house", "555666", 28),
        ("maxi_yatzy", "villa", "555666", 33),
        ("maxi_yatzy", "tower", "444422", 20),
        ("maxi_yatzy", "small_straight", "123455", 15),
        ("maxi_yatzy", "full_straight", "654321", 21),
        ("maxi_yatzy", "yahtzee", "333331", 0),
        ("yamb", "straight", "12345", 35),
        ("yamb", "three_of_a_kind", "66661", 28),
        ("yamb_six", "sixes", "666666", 30),
        ("yamb_six", "minimum", "112236", 9),
        ("yamb_six", "maximum", "112236", 14),
        ("yamb_six", "straight", "123456", 50),
        ("yamb_six", "yahtzee", "444441", 80),
        ("generala", "straight", "13456", 20),
    ],
)
def test_the_boxes_of_the_other_pads(rules, box, faces, points):
    assert score(rules, box, dice(faces)) == points


@pytest.mark.parametrize(
    ("rules", "box", "hands"),
    [
        ("classic", "sixes", 7776 - 5**5),
        ("classic", "three_of_a_kind", 1656),
        ("classic", "four_of_a_kind", 156),
        ("classic", "full_house", 300),
        ("classic", "small_straight", 1200),
        ("classic", "large_straight", 240),
        ("classic", "yahtzee", 6),
        ("classic", "second_yahtzee", 6),
        ("classic", "chance", 7776),
        ("advanced", "straight", 240),
        ("advanced", "full_house", 300),
        ("advanced", "four_of_a_kind", 156),
        ("advanced", "yahtzee", 6),
        ("yatzy", "one_pair", 7776 - 720),
        ("yatzy", "two_pairs", 1800 + 300),
        ("yatzy", "three_of_a_kind", 1656),
        ("yatzy", "four_of_a_kind", 156),
        ("yatzy", "small_straight", 120),
        ("yatzy", "large_straight", 120),
        ("yatzy", "full_house", 300),
    ],
)
def test_how_many_of_the_7776_hands_score(rules, box, hands):
    found = RULES[rules].box(box)
    scores = Counter(map(found.score, ALL_HANDS))
    assert 7776 - scores[0] == hands
    assert found.values == tuple(sorted({0, *scores}))


@pytest.mark.parametrize(
    ("rules", "lower"),
    [
        (
            "basic",
            "three_of_a_kind four_of_a_kind full_house small_straight large_straight"
            " yahtzee chance",
        ),
        (
            "classic",
            "small_straight large_straight three_of_a_kind four_of_a_kind full_house"
            " yahtzee second_yahtzee chance",
        ),
        ("advanced", "straight full_house four_of_a_kind minimum maximum yahtzee"),
        (
            "yatzy",
            "one_pair two_pairs three_of_a_kind four_of_a_kind small_straight large_straight"
            " full_house chance yahtzee",
        ),
    ],
)
def test_the_boxes_come_in_the_order_of_the_pad(rules, lower):
    assert [box.id for box in RULES[rules].boxes] == (UPPER + lower).split()


def test_a_game_has_one_turn_for_each_box():
    turns = {rules.id: len(rules.places) for rules in RULES.values()}
    assert turns == {
        **{"basic": 13, "classic": 14, "advanced": 60, "official": 13, "yatzy": 15},
        **{"kniffel": 13, "triple": 39, "forced_yatzy": 15, "maxi_yatzy": 20},
        **{"yamb": 52, "yamb_six": 52, "generala": 11},
    }


@pytest.mark.parametrize("rules", RULES)
def test_the_example_of_each_box_scores_there(rules):
    assert [box.id for box in RULES[rules].boxes if not box.score(box.example)] == []


@pytest.mark.parametrize(
    "hand", [[], [1, 2, 3, 4], [1] * 6, [0, 1, 2, 3, 4], [7] * 5, [True] * 5, "12345", None]
)
def test_only_five_dice_are_a_hand(hand):
    assert refusal(score, "classic", "chance", hand).code == "bad_dice"


def test_unknown_rules_and_boxes_are_named():
    assert "“poker”" in str(refusal(score, "poker", "chance", dice("12345")))
    assert "“one_pair”" in str(refusal(score, "classic", "one_pair", dice("12345")))


@pytest.mark.parametrize(
    ("box", "needed"),
    [("three_of_a_kind", 3), ("full_house", 5), ("small_straight", 4), ("chance", 0)],
)
def test_a_picture_shows_only_the_dice_that_a_box_needs(box, needed):
    picture = RULES["official"].box(box).picture
    assert [bool(face) for face in picture] == [True] * needed + [False] * (5 - needed)
