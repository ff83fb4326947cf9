"""Ids and times for what is stored."""

import base64
import hashlib
import secrets
from datetime import UTC, datetime, tzinfo


def fresh() -> str:
    """128 random bits."""
    return secrets.token_urlsafe(16)


def derived(*parts: object) -> str:
    """A one-way hash of the parts, in the form of an id."""
    digest = hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).digest()
    return base64.urlsafe_b64encode(digest[:16]).decode().rstrip("=")


def following(game_id: str) -> str:
    """The id to try next, when another game has this one."""
    return derived("next", game_id)


def watch(game_id: str) -> str:
    return derived("watch", game_id)


def now(zone: tzinfo | None = UTC) -> str:
    return datetime.now(UTC).astimezone(zone).isoformat()
