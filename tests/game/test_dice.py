import random
from collections import Counter
from itertools import islice, pairwise, product

import pytest

from tests.support.stories import ADA, roll, table
from yahtzee import dice


def chi_square(seen, outcomes):
    counts = Counter(seen)
    expected = counts.total() / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


def test_every_face_comes_from_exactly_42_of_the_256_bytes(monkeypatch):
    # The biased bytes come first, so that keeping any of them would show in the count.
    monkeypatch.setattr(dice.secrets, "token_bytes", lambda _: bytes(range(255, -1, -1)))
    faces = list(islice(dice.faces(), 252 * 3))
    assert Counter(faces) == dict.fromkeys(dice.FACES, 42 * 3)
    assert faces[:252] == faces[252:504]


def test_seeded_rolls_are_even_and_tell_nothing_about_their_neighbours():
    hands = [dice.roll(5, seed=f"move-{number}") for number in range(7200)]
    pairs = list(product(dice.FACES, repeat=2))
    # Fair dice exceed these limits once in a thousand, at 5 and 35 degrees of freedom.
    for at in range(5):
        assert chi_square((hand[at] for hand in hands), dice.FACES) < 20.5
    assert chi_square((hand[:2] for hand in hands), pairs) < 66.6
    assert chi_square(((one[4], two[0]) for one, two in pairwise(hands)), pairs) < 66.6


def test_a_seed_gives_the_same_dice_on_every_device_and_version():
    assert dice.roll(5, seed="table") == (6, 4, 6, 1, 5)


def test_unseeded_rolls_come_from_secrets(monkeypatch):
    monkeypatch.setattr(dice.secrets, "token_bytes", lambda size: bytes([5]) * size)
    assert table().roll(ADA).dice == (6, 6, 6, 6, 6)


def test_seeding_random_does_not_foretell_them():
    def evening():
        random.seed(1)
        return [dice.roll(5) for _ in range(20)]

    assert evening() != evening()


def test_held_dice_stay_and_the_others_are_rolled():
    game = table().play(roll("61616"))
    hands = [game.roll(ADA, [0, 2, 4], seed=str(seed)).dice for seed in range(60)]
    assert {hand[::2] for hand in hands} == {(6, 6, 6)}
    assert {hand[1] for hand in hands} == set(dice.FACES)


def test_those_who_tie_for_highest_roll_off_again(monkeypatch):
    monkeypatch.setattr(dice, "faces", lambda _: iter([5, 2, 5, 3, 3, 1, 4]))
    rounds = dice.roll_off(3)
    assert rounds == [{0: 5, 1: 2, 2: 5}, {0: 3, 2: 3}, {0: 1, 2: 4}]
    assert dice.starter(rounds) == 2


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_roll_off_favours_no_seat(players):
    starters = (dice.starter(dice.roll_off(players, str(seed))) for seed in range(1200))
    assert chi_square(starters, range(players)) < 16.3
