"""What the history, the records and the seasons call the rules that were played."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import islice
from typing import NamedTuple

from yahtzee.game import names
from yahtzee.i18n import Verbatim
from yahtzee.record.summary import GameSummary
from yahtzee.rules import RULES
from yahtzee.rules.model import Rules
from yahtzee.rules.presets import words
from yahtzee.scorebook.house_cards import HouseCard, Version, card_of
from yahtzee.scorebook.seasons import Season, house_ids
from yahtzee.web import forms, house_cards
from yahtzee.web.context import history
from yahtzee.web.i18n import day, gettext
from yahtzee.web.presenters import cards

RECENT_GAMES = 20


class Label(NamedTuple):
    name: str
    note: str = ""  # for a card's earlier rules: when they were played, and what differs

    def __str__(self) -> str:
        return " · ".join(filter(None, self))


def labels(playing: Iterable[GameSummary] = (), asked: str = "") -> dict[str, Label]:
    """By the key of their records: the presets, then each house card before its earlier rules."""
    stats, known = history().stats, house_cards.known()
    latest = {stats.rules.key(game.rules): game for game in playing} | stats.latest_games
    found = {key: Label(gettext(RULES[key].name)) for key in RULES if key in (*latest, asked)}
    by_card: dict[HouseCard | None, dict[str, GameSummary]] = {card: {} for card in known}
    for key in sorted(latest.keys() - found, key=lambda key: latest[key].date, reverse=True):
        by_card.setdefault(card_of(Version.of(latest[key]), known), {})[key] = latest[key]
    for card, games in by_card.items():
        now = (card and card.rules) or stats.rules.by_id.get(next(iter(games), ""))
        for key, game in games.items():
            name = _name(card) if card else gettext(game.rules_name)
            found[key] = Label(name, _note(key, game, now) if card and now else "")
    distinct = names.distinct_labels(map(str, found.values()))
    return {
        key: label._replace(name=label.name + told_apart.removeprefix(str(label)))
        for (key, label), told_apart in zip(found.items(), distinct, strict=True)
    }


def tabs(
    played: Container[str], newest_first: Iterable[GameSummary]
) -> tuple[dict[str, Label], str]:
    """The labels of these rule sets, and the key of the one asked for, or else the usual one."""
    found, key = (
        {key: label for key, label in labels().items() if key in played},
        history().rules.key,
    )
    recent = (key(game.rules) for game in newest_first if key(game.rules) in found)
    usual = [rules for rules, _ in Counter(islice(recent, RECENT_GAMES)).most_common(1)]
    return found, next((one for one in (key(forms.text("rules")), *usual) if one in found), "")


def _name(card: HouseCard) -> str:
    return gettext(Verbatim(card.versions[0].name) or words.HOUSE.name)


def _note(key: str, latest: GameSummary, now: Rules) -> str:
    stats = history().stats
    if stats.rules.key(now) == key or latest.rules not in stats.rules.by_id:
        return ""
    days = dict.fromkeys(day(game.date) for game in (stats.first_games.get(key, latest), latest))
    return f"{' – '.join(days)} · {cards.differences(stats.rules.by_id[latest.rules], now)}"


class Choice(NamedTuple):
    value: str
    name: str
    is_chosen: bool


def season_choices(season: Season) -> list[Choice]:
    """Each house card once, whatever its edits, and the presets that were played."""
    known, played = house_cards.known(), history().stats
    counted = season.cards_among(known)
    used = [card_of(version, known) for version in played.versions]
    offered = [card for card in known if card.rules or card in counted or card in used]
    presets = [key for key in RULES if key in played.latest_games or key in season.rules]
    ours = {each for card in known for each in (card.id, *house_ids(card))}
    unknown = [key for key in season.rules if key not in RULES and key not in ours]
    choices = [
        *(Choice(key, gettext(RULES[key].name), key in season.rules) for key in presets),
        *(Choice((*house_ids(c), c.id)[0], _name(c), c in counted) for c in offered),
        *(Choice(key, gettext(words.HOUSE.name), True) for key in unknown),
    ]
    distinct = names.distinct_labels(choice.name for choice in choices)
    return [choice._replace(name=name) for choice, name in zip(choices, distinct, strict=True)]
