"""What the strongest computer scores on average, playing through the library's own rules."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.support import report
from yahtzee import Game, rules
from yahtzee.coach import computer
from yahtzee.coach.advice import NETWORK_ERROR, Advice, Source, advice, source
from yahtzee.coach.training import solver, trainer
from yahtzee.coach.turn import Fill, Option, Position, TurnSearch
from yahtzee.coach.values import network
from yahtzee.coach.values.positions import layout
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat, Turn
from yahtzee.rules.model import Definition, Rules

Adviser = Callable[[Seat], Advice]

# For each preset, how many games are played and what they must average.
TARGETS = {
    "advanced": (100, 2106),
    "yamb_six": (60, 1727),
    "yamb": (40, 0),
    "triple": (40, 0),
    "maxi_yatzy": (60, 0),
}
CHECK = rules.definition_of("maxi_yatzy") | {
    "saves_rolls": False,
    "bonus": {"at": 75, "points": 50},
}
CHECK_NAME = "Maxi with no saved rolls and 50 at 75"
CHECK_RECIPE = trainer.Recipe(rounds=200, noise=5, passes=16)
CHECK_GAMES, CHECK_TARGET, CHECK_BEST = 200, 382.3, 383.31
BASELINE_GAMES = 20
HOUSE_GAMES, HOUSE_TARGET = 30, 97


class Choice(NamedTuple):
    seat: Seat
    position: Position
    coach: Advice
    option: Option


class Mean(NamedTuple):
    value: float
    error: float

    @classmethod
    def of(cls, figures: list[float]) -> "Mean":
        return cls(fmean(figures), stdev(figures) / sqrt(len(figures)))

    def __str__(self) -> str:
        return f"{self.value:.1f} ± {self.error:.2f}"


def choices(card: Rules, seed: int, adviser: Adviser = advice) -> Iterator[Choice]:
    """Of one solo game. Its dice come from SHA-256, and training's from NumPy."""
    game, rolls = Game.new(card, ["Ada"]), (f"strength {seed} {number}" for number in count())
    while not game.finished:
        game = game.play(game.roll(0, seed=next(rolls)))
        coach = adviser(game.seats[0])
        while dice := (seat := game.seats[0]).turn.dice:
            position = Position.of(seat, dice, seat.turn.rolls)
            option = coach.options(position)[0]
            yield Choice(seat, position, coach, option)
            game = game.play(computer.as_move(game, 0, option, next(rolls)))


def without_luck(card: Rules, seed: int, adviser: Adviser = advice) -> float:
    """The total, less what each turn's dice gave above that turn's exact average.

    That luck averages 0 whatever the values are, so the mean stays true and loses its noise.
    """
    total = 0.0
    for seat, _, coach, option in choices(card, seed, adviser):
        if isinstance(option, Fill):
            luck = option.expected - coach.average(Turn(saved=seat.turn.saved))
            total -= luck
    return total + option.expected


def shortsighted(card: Rules) -> Mean:
    def adviser(seat: Seat) -> Advice:
        return Advice(seat.card, Source(lambda _card, _saved: 0))

    games = (list(choices(card, seed, adviser)) for seed in range(BASELINE_GAMES))
    return Mean.of([game[-1].option.expected for game in games])


def judge(what: str, mean: Mean, target: float, beside: str) -> None:
    holds = mean.value + 2 * mean.error >= target and mean.error < target / 1000
    report.line(what, f"{mean} (target {target}); {beside}", holds)


def preset(name: str) -> None:
    card, (games, target) = rules.RULES[name], TARGETS[name]
    mean = Mean.of([without_luck(card, seed) for seed in range(games)])
    beside = f"with no value for what is to come, {shortsighted(card)}"
    if target:
        judge(card.name, mean, target, beside)
    else:
        report.note(card.name, f"{mean}; {beside}")


@cache
def trained(card: Rules) -> Adviser:
    """By a network of the card's own, which no house card has."""
    own = Source(network.Network(card, trainer.train(card, CHECK_RECIPE)).to_come, NETWORK_ERROR)

    def adviser(seat: Seat) -> Advice:
        usual = source(seat.card, seat.turn.saved)
        return Advice(seat.card, usual if usual.is_exact else own)

    return adviser


def check() -> None:
    """A card whose best play is published shows how near the method comes."""
    card = rules.find(CHECK)
    mean = Mean.of([without_luck(card, seed, trained(card)) for seed in range(CHECK_GAMES)])
    judge(CHECK_NAME, mean, CHECK_TARGET, f"best play {CHECK_BEST}")


def changed(
    base: str, without: str = "", boxes: Definition | None = None, **fields: object
) -> Rules:
    """`boxes` gives the ways of each box that is changed or added."""
    card: Definition = {**rules.definition_of(base), **fields}
    by_id = {box["id"]: box for box in card["boxes"] if box["id"] not in without.split()}
    for box, ways in (boxes or {}).items():
        by_id[box] = by_id.get(box, {"id": box}) | {"ways": ways}
    return rules.find(card | {"boxes": list(by_id.values())})


def house_cards() -> dict[str, Rules]:
    two_pairs = [{"groups": [2, 2], "sum": "matched"}]
    full_house = [{"groups": [3, 2], "points": 40}, {"groups": [5], "points": 40}]
    return {
        "Official, bonus of 100 at 70": changed("official", bonus={"at": 70, "points": 100}),
        "Official, full house 40 or five alike, Yahtzee 100, free joker": changed(
            "official",
            boxes={"full_house": full_house, "yahtzee": [{"groups": [5], "points": 100}]},
            joker={"box": "yahtzee", "extra": 50, "kind": "free"},
        ),
        "Official, two pairs in place of Chance, four rolls": changed(
            "official", "chance", {"two_pairs": two_pairs}, rolls=4
        ),
        "Yatzy, two rolls, no pair boxes, bonus at 50": changed(
            "yatzy", "one_pair two_pairs", rolls=2, bonus={"at": 50, "points": 50}
        ),
        "Yatzy, two rolls": changed("yatzy", rolls=2),
        "Classic, two rolls": changed("classic", rolls=2),
        "Official, five rolls": changed("official", rolls=5),
        "Kniffel, one roll": changed("kniffel", rolls=1),
        "Classic, six dice of which five count, no Chance": changed(
            "classic", "chance", dice=6, counted=5
        ),
        "Generala, bonus of 30 at 60, two pairs": changed(
            "generala", "", {"two_pairs": two_pairs}, bonus={"at": 60, "points": 30}
        ),
    }


def house(name: str, card: Rules) -> None:
    """Best play's average, less what the solver says that each of the coach's choices lost."""
    values = solver.solve(layout(card))

    def to_come(after: Card, _saved: int = 0) -> float:
        return float(values[layout(card).position(after)])

    lost, judged, wronged = 0.0, 0, 0
    for seed in range(HOUSE_GAMES):
        for seat, position, coach, option in choices(card, seed):
            truth = TurnSearch(seat.card, to_come)
            best = truth.options(position)[0]
            lost += best.expected - truth.valued(position, option).expected
            judged += 1
            wronged += coach.is_mistake(coach.valued(position, best), option)
    best_play = to_come(Card.blank(card))
    share = 100 * (1 - lost / HOUSE_GAMES / best_play)
    beside = f"{wronged} of {judged} best choices were called mistakes"
    figures = f"{share:.1f}% of {best_play:.1f} (target {HOUSE_TARGET}%); {beside}"
    report.line(name, figures, share >= HOUSE_TARGET)


def house_without_solver(name: str, card: Rules, best_play: float, games: int) -> None:
    mean = Mean.of([without_luck(card, seed) for seed in range(games)])
    share, error = (100 * each / best_play for each in mean)
    figures = f"{share:.1f}% ± {error:.1f} of {best_play:.1f} (target {HOUSE_TARGET}%)"
    report.line(name, figures, share >= HOUSE_TARGET)


def run() -> None:
    for name in TARGETS:
        preset(name)
    check()
    for name, card in house_cards().items():
        house(name, card)
    house_without_solver(CHECK_NAME, rules.find(CHECK), CHECK_BEST, 100)
    saving = changed("yatzy", saves_rolls=True)
    strong = Mean.of([without_luck(saving, seed, trained(saving)) for seed in range(40)])
    house_without_solver("Yatzy with saved rolls, against a network", saving, strong.value, 100)
