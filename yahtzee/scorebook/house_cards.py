"""Which house card a game was played on, through that card's edits.

A game holds its whole rules and names no card, so older phones can play it. The card remembers
the versions that it has been.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from yahtzee.game.names import name_key
from yahtzee.record.summary import GameSummary, house_name
from yahtzee.rules import RULES
from yahtzee.rules.model import Rules


class Version(NamedTuple):
    """House rules, as a game's summary knows them."""

    rules: str  # their id, which is a preset's if they play like one
    name: str  # as typed, and empty if they have none

    @classmethod
    def of(cls, played: Rules | GameSummary) -> "Version | None":
        """None for a preset."""
        if isinstance(played, Rules):
            return None if played.is_preset else cls(played.id, house_name(played))
        return None if played.house is None else cls(played.rules, played.house)

    @property
    def mark(self) -> str:
        """Eight characters that stand for it in a link."""
        return hashlib.sha256(f"{self.rules} {self.name}".encode()).hexdigest()[:8]


class HouseCard(NamedTuple):
    id: str
    versions: tuple[Version, ...]  # the latest first
    rules: Rules | None = None  # as it is saved now; None if it is deleted, or never was kept
    saved: datetime | None = None
    namesakes: tuple[Version, ...] = ()  # played under its name, and not known as its versions


def card_of(
    version: Version | None, cards: Sequence[HouseCard], was: Collection[str] = ()
) -> HouseCard | None:
    """The card that has been these rules, or else one that has had their name.

    `was` holds the marks of their own earlier versions, as a relative's link tells them.
    """
    if version is None:
        return None
    is_house, name = version.rules not in RULES, name_key(version.name)
    likenesses: tuple[Callable[[HouseCard], object], ...] = (
        lambda card: card.versions[0] == version,
        lambda card: version in card.versions,
        lambda card: any(each.mark in was for each in card.versions if was),
        lambda card: is_house and any(each.rules == version.rules for each in card.versions),
        lambda card: name and any(name_key(each.name) == name for each in card.versions),
    )
    saved, others = ([c for c in cards if bool(c.rules) is wanted] for wanted in (True, False))
    alike = (c for some in (saved, others) for is_like in likenesses for c in some if is_like(c))
    return next(alike, None)


def rules_after(played: Rules, date: datetime, cards: Sequence[HouseCard]) -> Rules:
    """What the game after one of this date is played by: its card, as that now stands.

    A name alone does not show that a game was on this card, unless it was played before an edit.
    """
    card = card_of(version := Version.of(played), cards)
    if card and card.rules and card.saved and (version in card.versions or date <= card.saved):
        return card.rules
    return played


def with_played(cards: Sequence[HouseCard], played: Iterable[Version]) -> tuple[HouseCard, ...]:
    """These cards with their namesakes, and one for each other name that was `played`."""
    found = list(cards)
    for version in (each for each in played if each.rules not in RULES):
        if (card := card_of(version, found)) is None:
            found.append(HouseCard(version.rules, (version,)))
        elif version not in card.versions:
            found[found.index(card)] = card._replace(namesakes=(*card.namesakes, version))
    return tuple(found)
