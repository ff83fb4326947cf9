"""Where the tables and networks are kept."""

from functools import cache
from pathlib import Path

from yahtzee import downloads
from yahtzee.errors import Refused
from yahtzee.rules import definition_of, find
from yahtzee.rules.definition import content_hash
from yahtzee.rules.model import Rules

EXACT = ("basic", "classic", "official", "yatzy", "kniffel", "generala")
NETWORKS = ("advanced", "yamb_six", "yamb", "triple", "maxi_yatzy")
WITH_TWO_ROLLS = ("official", "yatzy")  # each has one more network, for the house cards near it


@cache
def with_two_rolls(preset: str) -> Rules:
    return find(definition_of(preset) | {"rolls": 2})


class NoTable(Refused):
    """This device has yet to fetch the file."""


def path(rules: Rules) -> Path:
    return downloads.FOLDER / f"{rules.id}.bin"


def is_here(rules: Rules) -> bool:
    return bool(downloads.find(path(rules).name))


def require(rules: Rules, code: str = "no_table") -> None:
    if not is_here(rules):
        raise NoTable(code)


def write(rules: Rules, body: bytes) -> None:
    """A file starts with the hash of its card's content, and serves no other card."""
    path(rules).write_bytes(content_hash(rules).encode() + body)


def read(rules: Rules) -> bytes:
    require(rules)
    data, fingerprint = path(rules).read_bytes(), content_hash(rules).encode()
    if not data.startswith(fingerprint):
        raise RuntimeError(f"The table for {rules.id} does not match its rules: run make tables.")
    return data.removeprefix(fingerprint)
