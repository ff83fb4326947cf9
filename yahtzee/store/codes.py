"""Short codes that can be read aloud and typed."""

import re
import secrets
import time
from typing import NamedTuple

from yahtzee.store.protocol import Code, Missing, Store

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another


class Kind(NamedTuple):
    name: str
    length: int
    seconds: int


GAME = Kind("game", 6, 2 * 60 * 60)
WATCH = Kind("watch", 6, 2 * 60 * 60)
DEVICE = Kind("device", 8, 15 * 60)
_LIFETIMES = {kind.name: kind.seconds for kind in (GAME, WATCH, DEVICE)}
_CLOCK_SLACK_SECONDS = 60  # between the machines that share a database


def _is_valid(code: Code, now: float) -> bool:
    """More than a whole life left means that the clock was set back."""
    return 0 < code.expires - now <= _LIFETIMES[code.kind] + _CLOCK_SLACK_SECONDS


def issue(store: Store, kind: Kind, target: str) -> Code:
    """The target's code if it has half its life left, or else a new one."""
    now = time.time()
    with store.writing() as rows:
        rows.drop_codes(expired_by=now)
        for code in rows.codes(target):
            is_young = code.expires - now > kind.seconds / 2
            if code.kind == kind.name and is_young and _is_valid(code, now):
                return code
        while True:
            text = "".join(secrets.choice(_LETTERS) for _ in range(kind.length))
            if rows.put_code(code := Code(text, kind.name, target, now + kind.seconds)):
                return code


def look_up(store: Store, typed: str) -> Code:
    """Letter case, spaces and dashes do not matter."""
    with store.reading() as rows:
        code = rows.code(re.sub("[^A-Z0-9]", "", typed.upper())[:20])
    if code is None or not _is_valid(code, time.time()):
        raise Missing("unknown_code")
    return code
