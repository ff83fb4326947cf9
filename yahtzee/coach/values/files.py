"""Where the tables are kept, and which of them a phone has yet to fetch."""

from pathlib import Path

from yahtzee.errors import Refused
from yahtzee.rules.model import Rules

FOLDER = Path(__file__).with_name("tables")

# The tables that were asked for and are not here. On a phone, the scripts then fetch them.
missing: set[str] = set()


class NoTable(Refused):
    """This device has yet to fetch the table."""


def path(rules: Rules) -> Path:
    return FOLDER / f"{rules.id}.bin"


def require(rules: Rules, code: str = "no_table") -> None:
    if not path(rules).is_file():
        missing.add(path(rules).name)
        raise NoTable(code)


def read(rules: Rules) -> bytes:
    require(rules)
    return path(rules).read_bytes()
