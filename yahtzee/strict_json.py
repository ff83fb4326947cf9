"""JSON from outside: decoded as people really save it, then checked field by field."""

import json
import re
import unicodedata
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from typing import TypeVar

from yahtzee import limits
from yahtzee.errors import Malformed, TooLarge, quote

T = TypeVar("T")
Reader = Callable[[object, str], T]

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_LAST_COMMA = re.compile(r",\s*[\]}]")
_SLIPS = {
    ("//", "/*", "#"): "json_comment",
    ("'", "‘", "“", "”", "„"): "json_quotes",
    ("```",): "json_fence",
}


def too_large(limit: int) -> TooLarge:
    size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
    return TooLarge("too_large", limit=size)


def decode(data: bytes | str, limit: int) -> str:
    """UTF-8, or UTF-16 or UTF-32 as Windows tools write them, with or without a BOM."""
    if len(data) > limit:
        raise too_large(limit)
    try:
        decoded = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Malformed("not_text") from None
    decoded = decoded.lstrip("\ufeff").rstrip("\x1a \t\r\n")
    if not decoded:
        raise Malformed("empty")
    return decoded


def _folded(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {key.lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key.lower() in seen:
                raise Malformed("repeated_field", field=quote(key))
            seen.add(key.lower())
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_folded)


def _check_depth(source: str) -> None:
    if source.count("[") + source.count("{") <= limits.NESTING:
        return
    bare = _STRING.sub("", source).encode(errors="replace")
    brackets = bare.translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise Malformed("too_deep", limit=limits.NESTING)


def _not_json(source: str, at: int) -> Malformed:
    """The error for a fault at this index. It names the slips of editing and pasting by hand."""
    at = len(source) - len(source[at:].lstrip(" \t\r\n"))
    before, rest = source[:at].rstrip(), source[at:]
    code = next((code for starts, code in _SLIPS.items() if rest.startswith(starts)), "not_json")
    if code == "json_fence" and "{" not in source:
        code = "no_results"
    # Python points at the comma from 3.13 on, and before that at the bracket after it.
    if before.endswith(",") and rest.startswith(("]", "}")):
        code, at = "json_comma", len(before) - 1
    elif _LAST_COMMA.match(rest):
        code = "json_comma"
    column = at - source.rfind("\n", 0, at)
    return Malformed(code, line=source.count("\n", 0, at) + 1, column=column)


def parse(data: bytes | str, limit: int) -> object:
    source = decode(data, limit)
    try:
        value = _DECODER.decode(source)
    except RecursionError:
        raise Malformed("too_deep", limit=limits.NESTING) from None
    except Malformed:
        raise
    except ValueError as error:  # also a number with thousands of digits
        raise _not_json(source, getattr(error, "pos", 0)) from None
    _check_depth(source)
    return value


class Fields:
    """An object whose fields are taken one by one. Null reads like an absent field.

    Errors name the fields of a `nested` object with its own name in front: "bonus.at".
    """

    def __init__(self, value: object, field: str, *, nested: bool = False) -> None:
        if not isinstance(value, dict):
            raise Malformed("not_an_object", field=field)
        self._left: dict[str, object] = dict(value)
        self._prefix = f"{field}." if nested else ""

    def optional(self, field: str, read: Reader[T]) -> T | None:
        value = self._left.pop(field, None)
        return None if value is None else read(value, self._prefix + field)

    def required(self, field: str, read: Reader[T]) -> T:
        value = self.optional(field, read)
        if value is None:
            raise Malformed("missing_field", field=self._prefix + field)
        return value

    def done(self) -> None:
        if self._left:
            raise Malformed("unknown_field", field=self._prefix + quote(next(iter(self._left))))


def number(value: object, field: str) -> int:
    if isinstance(value, str) and value.isdecimal():
        raise Malformed("quoted_number", field=field)
    if type(value) is not int or abs(value) >= 2**31:
        shown = value if isinstance(value, str) else json.dumps(value)
        raise Malformed("not_a_number", field=field, value=quote(shown))
    return value


def within(low: int, high: int) -> Reader[int]:
    def read(value: object, field: str) -> int:
        if not low <= (found := number(value, field)) <= high:
            raise Malformed("out_of_range", field=field, low=low, high=high)
        return found

    return read


def flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise Malformed("not_a_flag", field=field)
    return value


def text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise Malformed("not_a_string", field=field)
    return value


def is_one_line(typed: str) -> bool:
    return not any(unicodedata.category(letter) in {"Cc", "Cs", "Zl", "Zp"} for letter in typed)


def line(limit: int) -> Reader[str]:
    """A short text that somebody typed, without the spaces around it."""

    def read(value: object, field: str) -> str:
        if len(typed := text(value, field).strip()) > limit:
            raise Malformed("long_text", field=field, limit=limit)
        if not is_one_line(typed):
            raise Malformed("bad_text", field=field)
        return typed

    return read


def word(value: object, field: str) -> str:
    """An id from the rules, in any letter case."""
    return text(value, field).strip().lower()


def one_of(choices: Collection[str]) -> Reader[str]:
    def read(value: object, field: str) -> str:
        if (choice := word(value, field)) not in choices:
            raise Malformed("not_a_choice", field=field, choices=", ".join(choices))
        return choice

    return read


def items(value: object, field: str) -> list[object]:
    if not isinstance(value, list):
        raise Malformed("not_a_list", field=field)
    return value


def list_of(read_item: Reader[T], limit: int) -> Reader[tuple[T, ...]]:
    """One item at least."""

    def read(value: object, field: str) -> tuple[T, ...]:
        if not 1 <= len(listed := items(value, field)) <= limit:
            raise Malformed("list_length", field=field, limit=limit)
        return tuple(read_item(item, f"{field}[{at}]") for at, item in enumerate(listed))

    return read


def numbers(value: object, field: str) -> tuple[int, ...]:
    return tuple(number(item, field) for item in items(value, field))


def time(value: object, field: str) -> str:
    """An ISO 8601 time. One without an offset is taken as UTC."""
    try:
        moment = datetime.fromisoformat(text(value, field).strip().upper())
    except ValueError:
        raise Malformed("not_a_time", field=field) from None
    if not 1900 <= moment.year < 9000:
        raise Malformed("not_a_time", field=field)
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).isoformat()
