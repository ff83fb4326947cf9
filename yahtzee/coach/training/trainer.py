"""Training a card's network by self-play. The same seed and recipe give the same file."""

from collections import deque
from math import ceil
from typing import NamedTuple

import numpy as np

from yahtzee.coach.training.batch_holds import BatchHolds, Floats
from yahtzee.coach.training.learner import Learner
from yahtzee.coach.training.self_play import Games, PlayedTurn
from yahtzee.coach.training.transitions import Transitions
from yahtzee.coach.values import network
from yahtzee.coach.values.columns import column_states
from yahtzee.coach.values.features import features
from yahtzee.game.card import Card
from yahtzee.rules.model import Rules

SEED = 1
GAMES = 64  # in a round
KEPT = 1 / 80  # of all rounds, as the examples to draw from
BATCH = 512
MOST_SAVED = 31  # more saved rolls are valued as so many
# The share of turns that stray, in most games and in the few that stand for a beginner's.
STRAYING, BEGINNERS, BEGINNERS_STRAYING = 0.1, 0.08, 0.7


class Recipe(NamedTuple):
    rounds: int
    noise: float  # in points, by which a straying turn misjudges each box
    layers: tuple[int, ...] = (128, 48, 32)
    rate: float = 0.008
    passes: float = 8  # over each turn that was played
    carry: float = 0.5  # how much of the next card's error counts against this one


class Examples(NamedTuple):
    inputs: Floats
    targets: Floats
    weights: Floats


class Trainer:
    def __init__(self, rules: Rules, recipe: Recipe) -> None:
        self.rules, self.recipe, self.chance = rules, recipe, np.random.default_rng(SEED)
        self.moves, self.holds = Transitions(rules), BatchHolds(rules.dice)
        inputs = sum(len(features(rules, state)) for state in column_states(Card.blank(rules)))
        outputs = MOST_SAVED + 1 if rules.saves_rolls else 1
        self.learner = Learner((inputs, *recipe.layers, outputs), self.chance)

    def play(self, straying: Floats) -> list[PlayedTurn]:
        games = Games(self.moves, self.holds, self.learner, len(straying))
        strays = self.chance.random((len(self.rules.places), len(straying))) < straying
        return [games.play_turn(self.chance, self.recipe.noise * each) for each in strays]

    def run(self) -> None:
        recipe, chance = self.recipe, self.chance
        kept = deque[Examples](maxlen=ceil(KEPT * recipe.rounds) + 1)
        for number in range(recipe.rounds):
            left = 1 - number / recipe.rounds
            straying = np.where(chance.random(GAMES) < BEGINNERS, BEGINNERS_STRAYING, STRAYING)
            # At first the values are far off, and must travel back from the game's end quickly.
            carry = recipe.carry + (1 - recipe.carry) * left**3
            kept.append(_examples(self.play(straying), carry))
            inputs, targets, weights = map(np.concatenate, zip(*kept, strict=True))
            steps = round(recipe.passes * len(kept[-1].inputs) / BATCH)
            for some in chance.integers(len(inputs), size=(steps, BATCH)):
                self.learner.fit(
                    inputs[some], targets[some], weights[some], recipe.rate * left**1.5
                )

    def encode(self) -> bytes:
        parts = []
        for layer in self.learner.layers:
            bits = int(np.log2(np.iinfo(np.int16).max / np.abs(layer).max()))
            whole = np.rint(layer * 2.0**bits).astype("<i2")
            parts += [network.HEADER.pack(*layer.shape, bits), whole.tobytes()]
        return b"".join(parts)


def _examples(turns: list[PlayedTurn], carry: float) -> Examples:
    """A card's target is the exact average of its turn, plus some of the next card's error."""
    targets, error = [], np.zeros_like(turns[0].searched[:, :1])
    for turn in reversed(turns):
        shared = error.mean(0)  # by all games, so that it is no noise and counts whole
        own = (error - shared) * np.where(turn.strayed, carry**2, carry)[:, None]
        targets.append(turn.searched + shared + own)
        error = np.take_along_axis(targets[-1] - turn.estimate, turn.saved[:, None], 1)
    saved = np.concatenate([turn.saved for turn in turns])
    distance = np.abs(np.arange(targets[0].shape[1]) - saved[:, None])
    return Examples(
        np.concatenate([turn.inputs for turn in turns]),
        np.concatenate(targets[::-1], dtype="f4"),
        (1 / (1 + distance / 3)).astype("f4"),  # most for the saved rolls that do occur
    )


def train(rules: Rules, recipe: Recipe) -> bytes:
    trainer = Trainer(rules, recipe)
    trainer.run()
    return trainer.encode()
