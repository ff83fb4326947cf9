"""The ways in which some games can travel to another phone."""

from typing import NamedTuple

from flask import url_for

from yahtzee.exchange import links, writing
from yahtzee.web.context import context
from yahtzee.web.presenters.invitation import for_other_phones

# In characters
SINGLE_CODE = 450  # of data in a code that is the whole link, which any camera app opens
SHORT_LINK = 1000  # some chat apps cut a longer message
LONGEST_LINK = 60_000
MOST_CODES = 80


class Ways(NamedTuple):
    link: str  # empty if it is too much for one
    codes: list[str]

    @property
    def link_is_short(self) -> bool:
        return 0 < len(self.link) <= SHORT_LINK


def ways(parcel: str) -> Ways:
    root, parts = for_other_phones(url_for("new_game.home")), links.parts(parcel)
    link, codes = f"{root}#{'&'.join(parts)}", parts if len(parts) <= MOST_CODES else []
    if len(parts) <= 2 and len(whole := links.parts(parcel, SINGLE_CODE)) == 1:
        codes = [f"{root}#{whole[0]}"]
    return Ways(link if len(link) <= LONGEST_LINK else "", codes)


def of_game(game_id: str) -> Ways:
    return ways(writing.parcel(context().store, [game_id]))
