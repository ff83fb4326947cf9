"""What a hand can show."""

from yahtzee.dice import FACES, Hand


def alike(dice: Hand, at_least: int) -> list[int]:
    """The faces that show at least so many times, highest first."""
    return [face for face in reversed(FACES) if dice.count(face) >= at_least]


def best_alike(dice: Hand, count: int) -> int:
    """The sum of the highest `count` equal dice, or 0."""
    return count * max(alike(dice, count), default=0)


def in_a_row(dice: Hand, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in FACES)


def three_and_two(dice: Hand) -> bool:
    return sorted(map(dice.count, set(dice))) == [2, 3]
