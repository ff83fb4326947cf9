"""Rounding as it is taught at school. Python's own takes a half to the even neighbour."""

from decimal import ROUND_HALF_UP, Decimal


def half_up(number: float, places: int = 0) -> float:
    """A half goes away from zero, so a loss reads the same as a gain of its size."""
    # Nine places drop the error of binary fractions, in which 100 * 0.285 is just under 28.5.
    exact = Decimal(f"{number:.9f}")
    return float(exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP)) + 0  # never -0.0


def whole(number: float) -> int:
    return int(half_up(number))
