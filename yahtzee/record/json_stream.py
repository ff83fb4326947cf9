"""A large JSON file, read a value at a time and as strictly as `strict_json` reads a small one."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO

from yahtzee import limits, strict_json
from yahtzee.errors import Malformed, quote
from yahtzee.pacing import paced

PIECE_BYTES = 64 * 1024
_LOOKAHEAD = 8 * 1024  # characters, so that no number is cut in two
_SPACE = re.compile(r"[\s\ufeff\x1a]*")  # with the marks that Windows puts around a file


def _decode(file: IO[bytes], limit: int) -> Iterator[str]:
    piece = file.read(PIECE_BYTES)
    decoder, size = codecs.getincrementaldecoder(json.detect_encoding(piece))(), 0
    try:
        while piece:
            size += len(piece)
            if size > limit:
                raise strict_json.too_large(limit)
            yield decoder.decode(piece)
            piece = file.read(PIECE_BYTES)
        decoder.decode(b"", final=True)
    except UnicodeError:
        raise Malformed("not_text") from None


class JsonStream:
    def __init__(self, file: IO[bytes], limit: int) -> None:
        self._file, self._limit = file, limit
        self._pieces = paced(_decode(file, limit))
        self._text = ""  # the part of the file that is in memory
        self._at = 0
        self._dropped = 0  # the characters before that part

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            if len(self._text) - self._at >= _LOOKAHEAD or not self._read_more(_LOOKAHEAD):
                return self._text[self._at : self._at + 1]

    def value(self) -> object:
        """The next value, whole."""
        self.peek()
        while True:
            try:
                value, self._at = strict_json.parse_at(self._text, self._at)
            except Malformed:
                # The value may only be cut short by the end of what is in memory.
                unread = len(self._text) - self._at
                if unread > limits.RECORD_BYTES or not self._read_more(unread):
                    strict_json.parse_at(*self._whole_text())  # raises, with the right line
                    raise strict_json.too_large(limits.RECORD_BYTES) from None
            else:
                return value

    def items(self, *, last_comma: bool = False) -> Iterator[None]:
        """Enter the list or object that comes next. The caller reads one item in each round."""
        closing = "]" if self.peek() == "[" else "}"
        self._at += 1
        while self.peek() != closing:
            yield
            if self.peek() == ",":
                if not last_comma and strict_json.LAST_COMMA.match(self._text, self._at):
                    raise self._fault()
                self._at += 1
            elif self.peek() != closing:
                raise self._fault()
        self._at += 1

    def fields(self) -> Iterator[str]:
        """Enter the object that comes next. The caller reads the value of each name."""
        seen = set()
        for _ in paced(self.items()):
            if self.peek() != '"':
                raise self._fault()
            name = str(self.value())
            if name.lower() in seen:
                raise Malformed("repeated_field", field=quote(name))
            seen.add(name.lower())
            if self.peek() != ":":
                raise self._fault()
            self._at += 1
            yield name.lower()

    def end(self) -> None:
        if self.peek():
            raise self._fault()

    def _read_more(self, characters: int) -> bool:
        """Drop what was read and add at least this much. False at the end of the file."""
        more = ""
        for piece in self._pieces:
            more += piece
            if len(more) > characters:
                break
        if not more:
            return False
        self._dropped += self._at
        self._text, self._at = self._text[self._at :] + more, 0
        return True

    def _fault(self) -> Malformed:
        return strict_json.not_json(*self._whole_text())

    def _whole_text(self) -> tuple[str, int]:
        """The file read again, and the present place in it, from which a fault gets its line."""
        self._file.seek(0)
        return "".join(paced(_decode(self._file, self._limit))), self._dropped + self._at
