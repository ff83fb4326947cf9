"""The seasons that another phone sends. They can add to a profile, and take nothing away."""

from dataclasses import replace
from typing import NamedTuple

from yahtzee import limits
from yahtzee.errors import Illegal
from yahtzee.scorebook.seasons import Season, loads
from yahtzee.store.collection import Collection, Item
from yahtzee.store.profile import Profile


class SeasonArrival(NamedTuple):
    item: Item
    season: Season
    is_new: bool
    replaces: Season | None  # an earlier version of it


def preview(ours: Profile, theirs: Profile) -> list[SeasonArrival]:
    kept = {item.id: item for item in ours.seasons.items if item.content}
    arrivals = []
    for item in (item for item in theirs.seasons.items if item.content):
        own = kept.get(item.id, item)
        is_later = own.content != item.content and own.age < item.age
        replaces = loads(own.content) if is_later else None
        arrivals.append(SeasonArrival(item, loads(item.content), item.id not in kept, replaces))
    new = sum(each.is_new for each in arrivals)
    if new and len(kept) + new > limits.SEASONS:
        raise Illegal("too_many_seasons", limit=limits.SEASONS)
    return arrivals


def receive(ours: Profile, theirs: Profile) -> Profile:
    seasons = ours.seasons
    for each in preview(ours, theirs):
        seasons = seasons.merging(Collection((each.item,)))
        if each.item.id not in seasons.contents:  # deleted here, and sent again
            seasons = seasons.putting(each.item.id, each.item.content)
    return replace(ours, seasons=seasons)
