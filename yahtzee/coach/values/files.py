"""Where the tables and networks are kept, and which of them a phone has yet to fetch."""

from pathlib import Path

from yahtzee.errors import Refused
from yahtzee.rules.definition import content_hash
from yahtzee.rules.model import Rules

FOLDER = Path(__file__).with_name("tables")
EXACT = ("basic", "classic", "official", "yatzy", "kniffel", "generala")
NETWORKS = ("advanced", "yamb_six", "yamb", "triple", "maxi_yatzy")

# The files that were asked for and are not here. On a phone, the scripts then fetch them.
missing: set[str] = set()


class NoTable(Refused):
    """This device has yet to fetch the file."""


def path(rules: Rules) -> Path:
    return FOLDER / f"{rules.id}.bin"


def require(rules: Rules, code: str = "no_table") -> None:
    if not path(rules).is_file():
        missing.add(path(rules).name)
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
