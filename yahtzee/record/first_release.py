"""Moves in a form that version 1.0.0 can read, for the phones that still run it."""

from yahtzee.record.format import Json


def readable(move: Json) -> Json:
    """The nearest move that it knows. The id stays, so the move is known when it comes back."""
    known = {field: value for field, value in move.items() if field != "joker"}
    return {**known, "type": "leave"} if move["type"] == "remove" else known
