"""A game as JSON: the record, and the summary that lists and statistics read."""

from yahtzee.record.format import (
    FORMAT,
    GAME_ID,
    compact,
    dumps,
    join_texts,
    loads,
    move_text,
    read,
    read_format,
    read_game_id,
    read_move,
    read_parts,
    read_with_ids,
    replay,
    write,
    write_move,
    write_start,
)
from yahtzee.record.move_types import MOVE_TYPES, Json

__all__ = [
    "FORMAT",
    "GAME_ID",
    "MOVE_TYPES",
    "Json",
    "compact",
    "dumps",
    "join_texts",
    "loads",
    "move_text",
    "read",
    "read_format",
    "read_game_id",
    "read_move",
    "read_parts",
    "read_with_ids",
    "replay",
    "write",
    "write_move",
    "write_start",
]
