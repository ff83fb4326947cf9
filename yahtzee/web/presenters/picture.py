"""What a shared picture is drawn from."""

from typing import NamedTuple

from yahtzee.web.presenters import badges


class Ranked(NamedTuple):
    """A row of its ranking."""

    name: str
    badge: badges.Badge
    points: int
    won: bool
    note: str
    praise: str = ""
