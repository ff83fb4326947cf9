"""The network as NumPy arrays, and how it is fitted. `values/network.py` reads the result."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from yahtzee.coach.training.batch_holds import Floats
from yahtzee.coach.values.network import POINTS

MOMENTUM, MEMORY = 0.9, 0.99
STEPS_A_BASIS = 40


class Optimizer:
    """For one matrix: Adam in the eigenbasis of its gradients, a method known as SOAP.

    The inputs are strongly correlated, and plain Adam makes slow progress across them.
    """

    def __init__(self, weights: Floats, chance: np.random.Generator) -> None:
        self.weights, self.steps = weights, 0
        self._floor = chance.normal(0, 1e-7, weights.shape).astype("f4")
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)
        self.covariances = [np.zeros((size, size), "f4") for size in weights.shape]
        self.bases: list[Floats] = []

    def step(self, gradient: Floats, rate: float) -> None:
        # Without it an unused weight's averages fade into subnormal numbers, which are slow.
        gradient = gradient + self._floor
        for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
            covariance += (1 - MEMORY) * (side @ side.T - covariance)
        if self.steps % STEPS_A_BASIS == 0 or self.steps < STEPS_A_BASIS:
            self.bases = [np.linalg.eigh(each)[1].round(7) for each in self.covariances]
        self.steps += 1
        left, right = self.bases
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.square += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - self.square)
        size = np.sqrt(self.square / (1 - MEMORY**self.steps)) + 1e-5
        direction = np.clip(left.T @ self.mean @ right / size, -1, 1)
        self.weights -= rate * (left @ direction @ right.T)


class Learner:
    """Each layer's last row is its bias. The first unit also goes straight to every output."""

    def __init__(self, sizes: Sequence[int], chance: np.random.Generator) -> None:
        self.layers = [
            chance.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype("f4")
            for inputs, outputs in pairwise(sizes)
        ]
        self.layers[0][:, 0] = self.layers[-1][:] = 0
        self._optimizers = [Optimizer(layer, chance) for layer in self.layers]

    def begin(self, inputs: Floats) -> Floats:
        """The first layer's sums."""
        return _apply(self.layers[0], inputs)

    def finish(self, sums: Floats) -> Floats:
        """The points to come, from the first layer's sums, which are overwritten."""
        bypass = sums[:, :1].copy()
        for layer in self.layers[1:]:
            sums = _apply(layer, _rectify(sums))
        return (sums + bypass) * POINTS

    def fit(self, inputs: Floats, targets: Floats, weights: Floats, rate: float) -> None:
        """One step towards the least weighted squared error."""
        seen, sums = [inputs], self.begin(inputs)
        bypass = sums[:, :1].copy()
        for layer in self.layers[1:]:
            seen.append(_rectify(sums))
            sums = _apply(layer, seen[-1])
        error = slope = (sums + bypass - targets / POINTS) * weights
        for at in reversed(range(len(self.layers))):
            if at == 0:
                slope[:, 0] += error.sum(1)
            gradient = np.vstack((seen[at].T @ slope, slope.sum(0)))
            if at:
                slope = slope @ self.layers[at][:-1].T * (seen[at] > 0)
            self._optimizers[at].step(gradient, rate)


def _apply(layer: Floats, inputs: Floats) -> Floats:
    sums: Floats = inputs @ layer[:-1]
    sums += layer[-1]
    return sums


def _rectify(sums: Floats) -> Floats:
    """In place. NumPy compares with a row of zeros three times as fast as with one."""
    np.maximum(sums, np.zeros_like(sums[0]), out=sums)
    return sums
