"""A game's moves, as an immutable list that takes one more in constant time."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

from yahtzee.moves import Move


class MoveLog(Sequence[Move]):
    """The first `length` moves of a list that later logs share and extend."""

    __slots__ = ("_length", "_moves", "_numbers")

    def __init__(self) -> None:
        self._moves: list[Move] = []
        self._numbers: dict[str, int] = {}
        self._length = 0

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Move]:
        return islice(self._moves, self._length)

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self._moves[number] for number in range(self._length)[index]]
        return self._moves[range(self._length)[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MoveLog) and self.since(0) == other.since(0)

    def __hash__(self) -> int:
        return hash(self._length)

    def __repr__(self) -> str:
        return f"<{self._length} moves>"

    @property
    def last_id(self) -> str | None:
        return self[-1].id if self._length else None

    def since(self, number: int) -> list[Move]:
        return self._moves[number : self._length]

    def has(self, move_id: str | None) -> bool:
        return move_id is not None and self._numbers.get(move_id, self._length) < self._length

    def plus(self, move: Move) -> "MoveLog":
        moves, numbers, length = self._moves, self._numbers, self._length
        if len(moves) == length:
            moves.append(move)
        # Checked after appending, so that it also holds when two threads extend one log.
        if moves[length] is not move:
            moves = [*moves[:length], move]
            numbers = {each.id: number for number, each in enumerate(moves) if each.id}
        if move.id:
            numbers[move.id] = length
        log = MoveLog()
        log._moves, log._numbers, log._length = moves, numbers, length + 1
        return log
