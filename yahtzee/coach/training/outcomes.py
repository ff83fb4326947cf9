"""The ways a turn can end, for the solver. Each rule comes from the boxes and from `Card`."""

import numpy as np

from yahtzee.coach.training.batch_holds import Floats, Ints, padded
from yahtzee.coach.values.positions import SETTLED, Layout
from yahtzee.dice import FACES, Hand, all_alike, sorted_hands
from yahtzee.game.card import Card

_SCRATCH = 0  # the row of the best box to write a 0 in


class Outcomes:
    """One row for the scratch, one for each box and points, and one for each hand all alike."""

    def __init__(self, layout: Layout) -> None:
        self.layout, rules = layout, layout.rules
        pairs = [(at, points) for at, box in enumerate(rules.boxes) for points in box.values[1:]]
        self.row = {pair: row for row, pair in enumerate(pairs, 1)}
        self.alike = [self._rows((face,) * rules.dice) for face in FACES]
        # For each hand, the rows that it may end in: as such, and on each roll that adds points.
        self.offered = self._offered(0)
        paying = max(len(box.roll_points) for box in rules.boxes)
        self.offered_on = {roll: self._offered(roll) for roll in range(1, paying + 1)}
        self.upper_filled = np.array([filled for filled, _ in layout.slots])
        self.steps = {
            (at, points): self._upper_step(at, points)
            for at, box in enumerate(rules.upper)
            for points in box.values
        }
        if rules.joker:
            self._ask_about_jokers()

    def _rows(self, dice: Hand, roll: int = 0) -> list[int]:
        scores = enumerate(box.score(dice, roll) for box in self.layout.rules.boxes)
        return [_SCRATCH, *(self.row[at, points] for at, points in scores if points)]

    def _offered(self, roll: int) -> Ints:
        rules = self.layout.rules
        return padded(
            [
                [len(self.row) + dice[0]]
                if rules.joker and all_alike(dice)
                else self._rows(dice, roll)
                for dice in sorted_hands(rules.dice)
            ]
        )

    def _upper_step(self, at: int, points: int) -> tuple[Ints, Floats]:
        """From each slot: the next slot, and the points gained, or -inf if the box is filled."""
        layout, bonus = self.layout, self.layout.rules.bonus
        slots, gains = [], []
        for filled, upper in layout.slots:
            counts = bonus is not None and upper != SETTLED
            slots.append(layout.slot(filled | 1 << at, upper + points if counts else SETTLED))
            earned = bonus.earned(upper + points) if bonus and counts else 0
            gains.append(-np.inf if filled >> at & 1 else points + earned)
        return np.array(slots), np.array(gains, float)

    def _ask_about_jokers(self) -> None:
        rules = self.layout.rules
        key = self.layout.key_bit << len(rules.upper)
        self.joker_open = np.zeros((len(FACES), 1 << len(rules.boxes)), np.intp)
        for filled in range(1 << len(rules.boxes)):
            if filled & key:
                card = Card(
                    rules, tuple(0 if filled >> p.index & 1 else None for p in rules.places)
                )
                for face in FACES:
                    opened = card.open((face,) * rules.dice)
                    self.joker_open[face - 1, filled] = sum(1 << place.index for place in opened)
        place = rules.places[key.bit_length() - 1]
        self.joker_points = [
            self._joker_points(Card.blank(rules).write(place, points))
            for points in (0, place.box.values[-1])
        ]

    @staticmethod
    def _joker_points(card: Card) -> list[list[tuple[int, int]]]:
        """By face and box: while that face's own box is empty, and once it is filled."""
        found = []
        for dice in card.joker_hands:
            later = card
            for place in card.rules.places:
                later = later.write(place, 0) if place.box.face == dice[0] else later
            places = card.rules.places
            found.append([(card.would_score(p, dice), later.would_score(p, dice)) for p in places])
        return found

    def worth(self, values: Floats, block: Ints, slot: Ints) -> Floats:
        """Each row's points plus all that is then to come, for each of these positions."""
        layout, rules = self.layout, self.layout.rules
        rows = np.empty((1 + len(self.row) + len(FACES), len(block)))
        flat, start = values.reshape(-1), block * values.shape[1]
        scratches = np.empty((len(rules.boxes), len(block)))
        for (at, points), (slots, gains) in self.steps.items():
            into = rows[self.row[at, points]] if points else scratches[at]
            np.add(flat[start + slots[slot]], gains[slot], out=into)
        key_scored = block & layout.key_scored > 0
        for at, box in enumerate(rules.lower, len(rules.upper)):
            bit = 1 << at - len(rules.upper)
            barred = np.where(block & bit, -np.inf, 0)
            scored = scratches[at] = values[block | bit, slot] + barred
            if box is layout.key:
                scored = values[block | bit | layout.key_scored, slot] + barred
            elif box.needs:
                scored = np.where(key_scored, scored, -np.inf)
            first = self.row[at, box.values[1]]
            np.add(
                np.array(box.values[1:])[:, None],
                scored,
                out=rows[first : first + len(box.values) - 1],
            )
        scratches.max(0, out=rows[_SCRATCH])
        for face, offered in zip(FACES, self.alike, strict=True):
            best = rows[offered].max(0)
            if rules.joker:
                joker = (
                    self._joker(face, rows, scratches, block, slot) + rules.joker.extra * key_scored
                )
                best = np.where(block & layout.key_bit, joker, best)
            rows[len(self.row) + face] = best
        return rows

    def _joker(self, face: int, rows: Floats, scratches: Floats, block: Ints, slot: Ints) -> Floats:
        lower = block & ~self.layout.key_scored
        opened = self.joker_open[
            face - 1, lower << len(self.layout.rules.upper) | self.upper_filled[slot]
        ]
        own_boxes = sum(
            1 << at for at, box in enumerate(self.layout.rules.upper) if box.face == face
        )
        own_is_filled = self.upper_filled[slot] & own_boxes == own_boxes
        case = 2 * (block & self.layout.key_scored > 0) + own_is_filled
        best, positions = np.full(len(block), -np.inf), np.arange(len(block))
        for at in range(len(scratches)):
            cases = [points for each in self.joker_points for points in each[face - 1][at]]
            worths = [rows[self.row[at, points]] if points else scratches[at] for points in cases]
            worth = np.array(worths)[case, positions] if len(set(cases)) > 1 else worths[0]
            np.maximum(best, worth, out=best, where=opened >> at & 1 > 0)
        return best
