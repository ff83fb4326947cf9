"""The export of the BG Stats app. Its plays are numbered as if they were rows."""

import json
import re
from collections.abc import Iterator
from typing import Any

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, TooLarge, quote
from yahtzee.importers import cells, dates, words
from yahtzee.importers.results import Line, Options, Reading, Remark, Result, Where

Json = dict[str, Any]

_YAHTZEE_AT_BOARDGAMEGEEK = "2243"
_SUM = re.compile(r"\d{1,5}(?:[+-]\d{1,5}){1,50}")  # the app lets one type a score as a sum


def read(export: Json, options: Options, reading: Reading) -> None:
    export = _object(export)
    players = {str(each.get("id")): _text(each, "name") for each in _objects(export, "players")}
    games = {str(each.get("id")): each for each in _objects(export, "games")}
    plays = _objects(export, "plays")
    if len(plays) > limits.IMPORT_ROWS:
        raise TooLarge("too_many_games", limit=limits.IMPORT_ROWS)
    written = {_text(play, "playdate"): Where(row=at) for at, play in enumerate(plays, 1)}
    order = dates.settle_order(written, options, reading)
    for number, play in enumerate(plays, 1):
        where, game = Where(row=number), games.get(str(play.get("gamerefid")), {})
        try:
            title = _text(game, "name")
            if not words.card_in(title) and _text(game, "bggid") != _YAHTZEE_AT_BOARDGAMEGEEK:
                raise Malformed("not_yahtzee", value=quote(title))
            result = _result(where, play, players, order)
        except Refused as reason:
            reading.left_out.append(Remark(where, reason.with_traceback(None)))
        else:
            result.rules = options.rules or words.card_in(title)
            reading.results.append(result)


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
    return "" if value is None else " ".join(str(value).split())


def _result(where: Where, play: Json, players: dict[str, str], order: str) -> Result:
    if _text(play, "ignored").lower() in ("true", "1"):
        raise Malformed("ignored_play")
    written = _text(play, "playdate")
    date = dates.parse(written, order)
    if written and not date:
        raise Malformed("not_a_date", value=quote(written))
    sheet, lines = _object(play.get("scoresheet")), []
    for score in _objects(play, "playerscores"):
        line = Line(players.get(str(score.get("playerrefid")), ""), _number(_text(score, "score")))
        for box, points in _boxes(sheet, _text(_object(score.get("metadata")), "scoreuuid")):
            if box == "yahtzee_bonus":
                line.yahtzee_bonus = points
            else:
                line.boxes[box, None] = points
        lines.append(line)
    if not any(line.total or line.boxes for line in lines):
        raise Malformed("no_scores")
    return Result(where, date, lines, note=_text(play, "comments"))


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
