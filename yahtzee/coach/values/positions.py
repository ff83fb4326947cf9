"""What matters of a card for the rest of a solo game, as a place in a table."""

from functools import cache
from typing import NamedTuple

from yahtzee.game.card import Card
from yahtzee.rules.box import Box
from yahtzee.rules.model import Rules

SETTLED = -1  # in place of the upper sum, once the bonus is earned or out of reach


class Position(NamedTuple):
    block: int  # a bit for each filled lower box, and one more if the key box holds points
    slot: int  # the filled upper boxes, with their sum


class Layout:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # The box whose points others depend on: a joker's extra, or a second Yahtzee.
        keys = [rules.joker.box] if rules.joker else [box.needs for box in rules.lower if box.needs]
        self.key: Box | None = rules.box(keys[0]) if keys else None
        self.key_bit = 1 << rules.lower.index(self.key) if self.key else 0
        self.key_scored = 1 << len(rules.lower) if self.key else 0
        self.blocks = [
            block
            for block in range((1 << len(rules.lower)) + self.key_scored)
            if block & self.key_bit or not block & self.key_scored
        ]
        self.slots = [
            slot for filled in range(1 << len(rules.upper)) for slot in self._slots(filled)
        ]
        self._slot_index = {slot: at for at, slot in enumerate(self.slots)}

    def _slots(self, filled: int) -> list[tuple[int, int]]:
        """Only the sums that these boxes can make, and that leave the bonus open."""
        sums, to_come = {0}, 0
        for at, box in enumerate(self.rules.upper):
            if filled >> at & 1:
                sums = {so_far + points for so_far in sums for points in box.values}
            else:
                to_come += box.values[-1]
        goal = self.rules.bonus.at if self.rules.bonus else 0
        open_sums = sorted(upper for upper in sums if upper < goal <= upper + to_come)
        return [(filled, upper) for upper in (SETTLED, *open_sums)]

    def slot(self, filled: int, upper: int) -> int:
        return self._slot_index.get((filled, upper)) or self._slot_index[filled, SETTLED]

    def _nearest_slot(self, filled: int, upper: int) -> int:
        """Extra points in a box can make a sum that no dice can."""
        to_come = sum(b.values[-1] for at, b in enumerate(self.rules.upper) if not filled >> at & 1)
        sums = [total for own, total in self.slots if own == filled and total != SETTLED]
        if not (sums and self.rules.bonus and upper < self.rules.bonus.at <= upper + to_come):
            return self.slot(filled, SETTLED)
        return self.slot(filled, min(sums, key=lambda total: abs(total - upper)))

    def position(self, card: Card) -> Position:
        count = len(self.rules.upper)
        filled = sum(1 << at for at, points in enumerate(card.points) if points is not None)
        block = filled >> count
        if block & self.key_bit and card.points[count + self.key_bit.bit_length() - 1]:
            block |= self.key_scored
        slot = self._nearest_slot if card.box_adjustments else self.slot
        return Position(block, slot(filled % (1 << count), sum(filter(None, card.shown[:count]))))


layout = cache(Layout)
