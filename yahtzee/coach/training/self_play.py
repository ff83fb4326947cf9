"""Many solo games at once, each turn searched exactly over the network's values."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yahtzee.coach.holds import lattice
from yahtzee.coach.training.batch_holds import BatchHolds, Floats, Ints, highest
from yahtzee.coach.training.learner import Learner
from yahtzee.coach.training.transitions import Transitions
from yahtzee.dice import FACES

Flags = NDArray[np.bool_]

CLOSED = -1e9
CHUNK = 512  # cards that are valued together, few enough for the processor's cache


class PlayedTurn(NamedTuple):
    """Each array is by game. The values are also by the number of saved rolls."""

    inputs: Floats
    estimate: Floats  # the network's value before the turn
    searched: Floats  # the turn's exact average
    saved: Ints
    strayed: Flags  # from the best box, so that the network also sees worse cards


class Plans(NamedTuple):
    """The ways to go on after a first roll: one for each game, then one for each announcement."""

    game: Ints
    row: Ints  # the announced box, or -1


class Games:
    def __init__(self, moves: Transitions, holds: BatchHolds, learner: Learner, count: int) -> None:
        self.moves, self.holds, self.learner, self.rules = moves, holds, learner, moves.rules
        columns = self.rules.columns
        self.all = np.arange(count)
        self.empty = np.ones((count, len(columns), len(self.rules.boxes)), bool)
        self.bonus, self.links = np.zeros((2, count, len(columns)), np.intp)
        self.saved = np.zeros(count, np.intp)
        self.outputs = learner.layers[-1].shape[1]
        self.multipliers = np.array([column.multiplier for column in columns], "f4")
        self.takes_late = np.array([not column.takes for column in columns])
        self.announced = columns.index(self.rules.announced) if self.rules.announced else None

    def play_turn(self, chance: np.random.Generator, noise: Floats) -> PlayedTurn:
        """`noise` is, for each game, the points by which it misjudges each box."""
        is_last = self.empty[0].sum() == 1
        rolls = self.rules.last_rolls if is_last else self.rules.rolls
        inputs, saved = self._inputs(self.empty, self.bonus, self.links), self.saved
        flat = inputs.reshape(len(self.all), -1)
        sums, opened = self.learner.begin(flat), self._open()
        worth = self._worth(inputs, sums, opened, is_last)
        plans = self._plans(opened)
        searched, stops, holds = self._search(worth, plans, rolls)
        hand, plan, left = self._roll(chance, stops, holds, plans, saved + rolls - 1)
        strayed = self._write(worth, hand, plans.row[plan], left, rolls, chance, noise)
        return PlayedTurn(flat, self.learner.finish(sums), searched, saved, strayed)

    # What each outcome is worth

    def _inputs(self, empty: Flags, bonus: Ints, links: Ints) -> Floats:
        parts = empty, self.moves.bonus.features[bonus], self.moves.links.features[links]
        return np.concatenate(parts, -1, dtype="f4")

    def _open(self) -> Flags:
        opened = self.empty.copy()
        for at, column in enumerate(self.rules.columns):
            if column.order:
                in_order = opened[:, at, :: 1 if column.order == "down" else -1]
                in_order &= in_order.cumsum(1) == 1
        return opened

    def _worth(self, inputs: Floats, sums: Floats, opened: Flags, is_last: bool) -> Floats:
        """The points written plus those to come, by saved rolls, column, outcome and game."""
        moves = self.moves
        shape = self.outputs, len(self.multipliers), len(moves.row), len(self.all)
        worth = np.full(shape, CLOSED, "f4")
        for at, multiplier in enumerate(self.multipliers):
            games, outcomes = np.nonzero(opened[:, at][:, moves.row])
            bonus, links = (self.bonus[games, at], outcomes), (self.links[games, at], outcomes)
            gain = moves.plain_gain[outcomes] + moves.bonus.gain[bonus] + moves.links.gain[links]
            values = multiplier * gain[:, None]
            if len(games) and not is_last:
                after = games, moves.row[outcomes], moves.bonus.next[bonus], moves.links.next[links]
                # Most boxes lead to one card whatever they score, and it is valued once.
                is_new = np.diff(after, prepend=-1).any(0)
                to_come = self._to_come(at, inputs, sums, *(each[is_new] for each in after))
                values = values + to_come[is_new.cumsum() - 1]
            worth[:, at, outcomes, games] = values.T
        return worth

    def _to_come(
        self, at: int, inputs: Floats, sums: Floats, games: Ints, rows: Ints, *parts: Ints
    ) -> Floats:
        """For cards that differ from their game's in one column."""
        width = inputs.shape[-1]
        weights = self.learner.layers[0][at * width : (at + 1) * width]
        others = sums - inputs[:, at] @ weights
        changed = self._inputs(self.empty[games, at], *parts)
        changed[np.arange(len(games)), rows] = 0
        found = []
        for start in range(0, len(games), CHUNK):
            own = changed[start : start + CHUNK] @ weights
            own += others.take(games[start : start + CHUNK], 0)
            found.append(self.learner.finish(own))
        return np.concatenate(found)

    def _offers(self, worth: Floats, hand: Ints, left: Ints) -> tuple[Floats, Ints]:
        """By game, column and box, scored and then scratched: the worth, and the outcome."""
        moves, joker = self.moves, self.rules.joker
        scored, extra = moves.scored[hand], np.zeros(self.bonus.shape, "f4")
        if joker:  # of the free kind, which is all that the presets need here
            dice = np.array(lattice(self.rules.dice).hands)[hand]
            row = self.rules.joker_places[0].index
            is_joker = (dice[:, 0] == dice[:, -1]) & ~self.empty[:, :, row].any(1)
            pays = is_joker & ~self.empty[self.all, :, dice[:, 0] - 1].any(1)
            is_fixed = np.array([bool(box.fixed) for box in self.rules.boxes])
            scored = np.where(pays[:, None] & is_fixed, moves.scratch + 1, scored)
            earns = is_joker & moves.links.features[self.links, 0].all(1)
            extra = joker.extra * np.outer(earns, self.multipliers)
        outcomes = np.hstack((scored, np.broadcast_to(moves.scratch, scored.shape)))
        saved = np.minimum(left, self.outputs - 1)
        offered = worth[saved[:, None], :, outcomes, self.all[:, None]].transpose(0, 2, 1)
        return offered + extra[:, :, None], outcomes

    # The search of the turn

    def _plans(self, opened: Flags) -> Plans:
        games, rows = self.all, np.full_like(self.all, -1)
        if self.announced is None:
            return Plans(games, rows)
        more_rows, more_games = np.nonzero(opened[:, self.announced].T)
        return Plans(np.append(games, more_games), np.append(rows, more_rows))

    def _stopping(self, worth: Floats, left: int, columns: Flags) -> Floats:
        """By hand and game, where only these columns take points."""
        own = worth[min(left, self.outputs - 1)]
        scratch = own[:, self.moves.scratch].max((0, 1))
        best = highest(np.maximum(own[columns].max(0), scratch), self.moves.scored)
        for face in FACES if self.rules.joker else ():
            hand = lattice(self.rules.dice).index([face] * self.rules.dice)
            offers, _ = self._offers(worth, *np.full((len(self.all), 2), (hand, left)).T)
            best[hand] = offers.max((1, 2))
        return best

    def _announced_stopping(self, worth: Floats, plans: Plans) -> list[Floats]:
        found = []
        for row in np.unique(plans.row[len(self.all) :]):
            own = worth[0, self.announced][:, plans.game[plans.row == row]]
            found.append(np.maximum(own[self.moves.scored[:, row]], own[self.moves.scratch[row]]))
        return found

    def _search(
        self, worth: Floats, plans: Plans, rolls: int
    ) -> tuple[Floats, list[Floats], list[Floats]]:
        """The turn's average, and by rolls left, what each hand and each hold is worth."""
        count, most = len(self.all), rolls + self.outputs - 2
        announced = self._announced_stopping(worth, plans)
        stops: list[Floats] = []
        holds = [np.full((self.holds.count, len(plans.game)), CLOSED, "f4")]
        for left in range(most):
            if left < self.outputs:
                stop = np.hstack((self._stopping(worth, left, self.takes_late), *announced))
            stops.append(stop)
            holds.append(self.holds.rolled(self.holds.chosen(stop, holds[-1]) if left else stop))
        stops.append(self._stopping(worth, most, np.ones_like(self.takes_late)))
        first = holds[-1][:, :count].copy()
        for row in np.unique(plans.row[count:]):
            own = plans.row == row
            first[:, plans.game[own]] = np.maximum(first[:, plans.game[own]], holds[-1][:, own])
        whole = self.holds.rolled(self.holds.chosen(stops[-1], first))
        # A card that saves rolls has no rule about the first, so fewer saved rolls are found too.
        return np.array([each[-1] for each in (*holds[rolls:], whole)]).T, stops, holds

    # Playing

    def _roll(
        self,
        chance: np.random.Generator,
        stops: list[Floats],
        holds: list[Floats],
        plans: Plans,
        left: Ints,
    ) -> tuple[Ints, Ints, Ints]:
        """Each game's last hand, its plan, and the rolls that it left unused."""
        hand = self.holds.roll(np.full_like(self.all, self.holds.count - 1), chance)
        plan, is_rolling = self.all.copy(), np.ones(len(self.all), bool)
        for level in range(left.max(), 0, -1):
            games = np.flatnonzero(is_rolling & (left == level))
            if len(plans.game) > len(self.all) and level == len(holds) - 1:
                plan = self._best_plans(stops[level], holds[level], plans, hand)
            within = self.holds.within[hand[games]]
            worth = holds[level][within, plan[games, None]]
            goes_on = plan[games] >= stops[level].shape[1]  # it has just announced
            stop_lane = np.where(goes_on, games, plan[games])
            goes_on |= worth.max(1) > stops[level][hand[games], stop_lane]
            held = within[np.arange(len(games)), worth.argmax(1)]
            is_rolling[games], games = goes_on, games[goes_on]
            hand[games] = self.holds.roll(held[goes_on], chance)
            left[games] -= 1
        return hand, plan, left

    def _best_plans(self, stop: Floats, holds: Floats, plans: Plans, hand: Ints) -> Ints:
        lanes = np.arange(len(plans.game))
        worth = holds[self.holds.within[hand[plans.game]], lanes[:, None]].max(1)
        worth[self.all] = np.maximum(worth[self.all], stop[hand, self.all])
        by_game = np.lexsort((-worth, plans.game))
        best: Ints = by_game[np.searchsorted(plans.game[by_game], self.all)]
        return best

    def _write(
        self,
        worth: Floats,
        hand: Ints,
        announced: Ints,
        left: Ints,
        rolls: int,
        chance: np.random.Generator,
        noise: Floats,
    ) -> Flags:
        offers, outcomes = self._offers(worth, hand, left)
        rows = self.moves.row[outcomes]
        is_allowed = np.ones(offers.shape, bool)
        is_late = left < self.saved + rolls - 1
        is_allowed[:, :, : len(self.rules.boxes)] = (self.takes_late | ~is_late[:, None])[..., None]
        if self.announced is not None:
            is_allowed[announced >= 0] = False
            is_allowed[:, self.announced] |= rows == announced[:, None]
        offers = np.where(is_allowed, offers, CLOSED).reshape(len(self.all), -1)
        choice = (offers + noise[:, None] * chance.gumbel(size=offers.shape)).argmax(1)
        column, at = np.divmod(choice, outcomes.shape[1])
        own, outcome = (self.all, column), outcomes[self.all, at]
        self.empty[self.all, column, rows[self.all, at]] = False
        self.bonus[own] = self.moves.bonus.next[self.bonus[own], outcome]
        self.links[own] = self.moves.links.next[self.links[own], outcome]
        self.saved = np.minimum(left, self.outputs - 1)
        strayed: Flags = offers[self.all, choice] < offers.max(1)
        return strayed
