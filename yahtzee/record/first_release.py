"""Games in a form that version 1.0.0 can read, for the phones that still run it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from yahtzee.record.format import Json

RULES = ("basic", "classic", "advanced", "official", "yatzy")

_NEWER_FIELDS = ("joker", "rolls", "adjust")
_NEWER_MOVES = ("adjust", "total", "plan", "describe")
_CARD_MOVES = ("roll", "score", "announce", "correct", "erase", "adjust", "total")
_SUMMARY_FIELDS, _LINE_FIELDS = 6, 7


def knows(rules: object, has_computer: bool = False) -> bool:
    """Whether it can open a record whose `rules` field holds this."""
    return rules in RULES and not (has_computer and rules == "advanced")


def can_open(record: dict[str, Any]) -> bool:
    return knows(record["rules"], any("computer" in player for player in record["players"]))


def readable_start(start: Json) -> Json:
    return {field: value for field, value in start.items() if field != "evening"}


def readable_summary(summary: list[Any]) -> list[Any]:
    *about, lines = summary[:_SUMMARY_FIELDS]
    return [*about, [line[:_LINE_FIELDS] for line in lines]]


def readable(moves: Iterable[Json]) -> list[Json]:
    """For each move, the nearest that it knows. The id stays, so the move is known on its return.

    A newer kind of move, and the undo of one, become a change of no setting. An abandoned game
    takes not even that there, so it is abandoned only with the last of such moves.
    """
    known: list[Json] = []
    undoable: dict[object, list[object]] = defaultdict(list)
    for move in moves:
        kind = move["type"]
        if kind in _CARD_MOVES:
            undoable[move["player"]].append(kind)
        elif kind == "undo":
            kind = undoable[move["player"]].pop()
        if kind in _NEWER_MOVES:
            known.append({"type": "configure", "id": move["id"], "time": move["time"]})
            if len(known) > 1 and known[-2]["type"] == "abandon":
                known[-2]["type"], known[-1]["type"] = "configure", "abandon"
        else:
            older = {field: value for field, value in move.items() if field not in _NEWER_FIELDS}
            known.append({**older, "type": "leave"} if kind == "remove" else older)
    return known
