"""The export of the BG Stats app. Its plays are numbered as if they were rows."""

import json
import re
from collections.abc import Iterator
from typing import Any

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, TooLarge, quote
from yahtzee.importers import cells, words
from yahtzee.importers.guessing import calendar, cards
from yahtzee.importers.plan import Line, Options, Plan, Row, Sheet, Table, Where

Json = dict[str, Any]

_YAHTZEE_AT_BGG = "2243"
# The app lets one type a score as a sum.
_SUM = re.compile(r"\d{1,5}(?:(?:[+-]\d{1,5}){1,50}[+-]?|[+-])")


def read(export: Json, options: Options) -> Plan:
    export = _object(export)
    players = {
        str(each.get("id")): "" if _is_set(each, "isanonymous") else _text(each, "name")
        for each in _objects(export, "players")
    }
    titles = {
        str(each.get("id")): _text(each, "name")
        for each in _objects(export, "games")
        if words.game_called(_text(each, "name")) or _text(each, "bggid") == _YAHTZEE_AT_BGG
    }
    plays, rows = _objects(export, "plays"), list[Row]()
    for number, play in enumerate(plays, 1):
        if (title := titles.get(str(play.get("gamerefid")))) is not None:
            row = Row(Where(row=number), [_text(play, "playdate"), title])
            row.rules, row.tick = (
                options.rules or words.card_in(title),
                options.ticks.get(f"{number}"),
            )
            _read_play(row, play, players)
            rows.append(row)
        if len(rows) > limits.IMPORT_ROWS:
            raise TooLarge("too_many_games", limit=limits.IMPORT_ROWS)
    if not rows:
        raise Malformed("no_yahtzee")
    table = Table(["", "", ""], rows, [], ["date", "title", "skip"])
    plan = Plan([Sheet(Where(), "", rows, tables=[table])])
    calendar.assign(plan, options)
    lines = [line for row in rows if row.is_used for line in row.lines if line.boxes]
    plan.rules = options.rules or cards.likely([], lines)
    if len(plays) > len(rows):
        plan.notes.append(Refused("other_plays", count=len(plays) - len(rows)))
    return plan


def _object(value: object) -> Json:
    """With its keys in lower case. The app keeps some objects as JSON inside a text."""
    try:
        value = json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return {}
    return {key.lower(): each for key, each in value.items()} if isinstance(value, dict) else {}


def _objects(parent: Json, field: str) -> list[Json]:
    listed = parent.get(field)
    return list(map(_object, listed)) if isinstance(listed, list) else []


def _text(parent: Json, field: str) -> str:
    value = parent.get(field)
    return "" if value is None else cells.text(str(value))


def _is_set(parent: Json, field: str) -> bool:
    return _text(parent, field).lower() in ("true", "1")


def _read_play(row: Row, play: Json, players: dict[str, str]) -> None:
    sheet, scores = _object(play.get("scoresheet")), _objects(play, "playerscores")
    names = [players.get(str(score.get("playerrefid")), "") for score in scores]
    shown = (f"{name} {_text(score, 'score')}" for name, score in zip(names, scores, strict=True))
    row.cells.append(cells.text(", ".join(shown)))
    row.note = _text(play, "comments")
    try:
        for name, score in zip(names, scores, strict=True):
            line = Line(name, _number(_text(score, "score")))
            for box, points in _boxes(sheet, _text(_object(score.get("metadata")), "scoreuuid")):
                if box == "yahtzee_bonus":
                    line.yahtzee_bonus = points
                else:
                    line.boxes[box, None] = points
            row.lines.append(line)
        if not any(line.total or line.boxes for line in row.lines):
            raise Malformed("no_scores")
    except Refused as reason:
        row.left_out, row.lines = reason.with_traceback(None), []
    for line in row.lines:
        if line.total is None and not line.boxes:
            row.left_out = Refused("no_total", name=quote(line.name))
    if _is_set(play, "ignored"):
        row.left_out = Refused("ignored_play")


def _boxes(sheet: Json, player: str) -> Iterator[tuple[str, int]]:
    for group in _objects(sheet, "groups"):
        for row in _objects(group, "rows"):
            box = words.meaning(_text(row, "templateid")) or words.meaning(_text(row, "label"))
            if box in (*words.BOXES, "yahtzee_bonus"):
                points = _number(_text(_object(row.get("scores")), player.lower()))
                if points is not None:
                    yield box, points


def _number(text: str) -> int | None:
    if cells.is_nothing(text):
        return None
    bare = text.replace(" ", "")
    is_sum = _SUM.fullmatch(bare)
    number = sum(map(int, re.findall(r"-?\d+", bare))) if is_sum else cells.whole(text)
    if number is None or not 0 <= number <= limits.TOTAL:
        raise Malformed("not_a_score", value=quote(text))
    return number
