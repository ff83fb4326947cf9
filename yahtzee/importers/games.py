"""Checking a result, and turning it into a game."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from functools import lru_cache

from yahtzee import ids, limits
from yahtzee.errors import Malformed, Refused, quote
from yahtzee.game import Game, Start, names
from yahtzee.game.card import Card
from yahtzee.game.players import Player, Setup
from yahtzee.importers.plan import Line, Where
from yahtzee.moves import BONUS_NOTE, Adjust, Describe, Leave, Move, Score, Total
from yahtzee.rules import DEFAULT
from yahtzee.rules.model import Place, Rules

_MOST_YAHTZEES = 12  # a smaller Yahtzee bonus counts them, and a larger one is in points
_YAHTZEE_BONUS = 100


@dataclass(slots=True)
class Result:
    where: Where
    date: datetime | None  # without a zone, as it was written
    lines: list[Line]
    rules: Rules = DEFAULT
    note: str = ""


@lru_cache(64)
def best_total(rules: Rules) -> int:
    """With the most in every box, and no jokers."""
    blank = Card.blank(rules)
    points = [blank.nearest(place, limits.POINTS)[0] for place in rules.places]
    for place in rules.places:
        if rules.spread and place.box.id == rules.spread.low:
            points[place.index] = rules.counted
    return max(Card(rules, tuple(points)).total, 1)


def _is_unusual(total: int, rules: Rules) -> bool:
    if not rules.has_coach:  # a typed box may hold anything
        return False
    return not best_total(rules) / 7 <= total <= best_total(rules) * (1.6 if rules.joker else 1)


def _written(line: Line, place: Place) -> int | None:
    return line.boxes.get((place.box.id, place.column.id), line.boxes.get((place.box.id, None)))


def _yahtzee_bonus(rules: Rules, line: Line) -> int:
    each = rules.joker.extra if rules.joker else _YAHTZEE_BONUS
    return line.yahtzee_bonus * (each if line.yahtzee_bonus <= _MOST_YAHTZEES else 1)


def added_up(rules: Rules, line: Line) -> int:
    card = Card(rules, tuple(_written(line, place) or 0 for place in rules.places))
    return card.total + _yahtzee_bonus(rules, line)


def check(result: Result, today: date) -> list[Refused]:
    """Give each line its total, and return what is worth pointing out. Raises if it is no game."""
    rules = result.rules
    if len(result.lines) > rules.words.max_players:
        raise Malformed("player_count", rules=rules.name, limit=rules.words.max_players)
    remarks = []
    for seat, line in enumerate(result.lines, 1):
        line.name = names.clean(line.name, f"Player {seat}")
        if max(line.boxes.values(), default=0) > limits.POINTS:
            raise Malformed("not_a_score", value=max(line.boxes.values()))
        filled = sum(_written(line, place) is not None for place in rules.places)
        lacks_columns = len(rules.columns) > 1 and any(not column for _, column in line.boxes)
        if lacks_columns or not filled or (line.total is None and 3 * filled < len(rules.places)):
            line.boxes = {}
        if not line.boxes:
            if line.total is None:
                raise Malformed("no_total", name=quote(line.name))
        elif line.total is None:
            line.total = added_up(rules, line)
            if filled < len(rules.places):
                remarks.append(Refused("empty_boxes", name=line.name))
        elif line.total != (added := added_up(rules, line)):
            remarks.append(Refused("total_differs", name=line.name, sum=added, total=line.total))
        if not line.left and _is_unusual(line.total, rules):
            facts = {"name": line.name, "total": line.total, "rules": rules.name}
            remarks.append(Refused("unusual_total", **facts))
    if result.date and result.date.date() > today:
        remarks.append(Refused("future_date"))
    return remarks


def build(result: Result, game_id: str, date: str | None) -> Game:
    """The game of a result that has been checked. The same result gives the same moves."""
    rules = result.rules
    players = [
        Player(each.name, each.computer if rules.has_coach else None) for each in result.lines
    ]
    setup = Setup.new(rules, players, 0, virtual_dice=False)
    game = Game.begin(Start(setup, game_id, date))
    for move in _moves(result, rules):
        game = game.play(replace(move, id=ids.derived(game_id, len(game.moves)), time=date))
    return game


def _moves(result: Result, rules: Rules) -> Iterator[Move]:
    for seat, line in enumerate(result.lines):
        yield from _card(seat, line, rules) if line.boxes else [Total(seat, line.total or 0)]
    if not all(line.left for line in result.lines):
        yield from (Leave(seat) for seat, line in enumerate(result.lines) if line.left)
    if note := "".join(filter(str.isprintable, result.note))[: limits.NOTE_LENGTH].strip():
        yield Describe(note=note)


def _card(seat: int, line: Line, rules: Rules) -> Iterator[Move]:
    card = Card.blank(rules)
    for column in rules.columns:
        places = rules.places_in[column]
        for place in reversed(places) if column.order == "up" else places:
            points, adjust = card.nearest(place, _written(line, place) or 0)
            card = card.write(place, points).adjust_box(place, adjust)
            yield Score(seat, place.box.id, column.id, points, adjust=adjust)
    bonus = _yahtzee_bonus(rules, line)
    yield from _adjustments(seat, bonus, BONUS_NOTE)
    yield from _adjustments(seat, (line.total or 0) - card.total - bonus, None)


def _adjustments(seat: int, points: int, note: str | None) -> Iterator[Adjust]:
    while points:
        step = max(-limits.POINTS, min(points, limits.POINTS))
        yield Adjust(seat, step, note)
        points -= step


def content(result: Result) -> tuple[tuple[str, int], ...]:
    """Who scored what, in an order that does not depend on the file's."""
    return tuple(sorted((names.name_key(line.name), line.total or 0) for line in result.lines))


def with_ids(results: Iterable[Result], owner: str) -> Iterator[tuple[str, Result]]:
    """An id follows from the content. Equal results are numbered, and so stay separate games."""
    seen = Counter[object]()
    for result in results:
        about = (result.date and result.date.date().isoformat(), content(result))
        seen[about] += 1
        yield ids.derived("import", owner, result.rules.id, about, seen[about]), result


def build_all(
    results: list[tuple[str, Result]], zone: tzinfo | None, undated: datetime | None
) -> Iterator[Game]:
    """Games of one moment are set a millisecond apart, which keeps them in the file's order."""
    seen = Counter[datetime]()
    for game_id, result in results:
        date = None
        if moment := result.date or undated:
            later = moment + timedelta(milliseconds=seen[moment])
            date = in_zone(later, zone)
            seen[moment] += 1
        yield build(result, game_id, date)


def in_zone(moment: datetime, zone: tzinfo | None) -> str:
    """None stands for this machine's present offset from UTC."""
    return moment.replace(tzinfo=zone or datetime.now().astimezone().tzinfo).isoformat()
