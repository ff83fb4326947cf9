"""The jokers that a picker offers beside its points."""

from yahtzee.dice import FACES, Hand
from yahtzee.rules.box import Box
from yahtzee.rules.model import Place, Rules
from yahtzee.web.presenters.game.game_screen import GameScreen


def offers(screen: GameScreen) -> dict[Place, dict[int, Hand]]:
    """For each place, by their points. A joker that its points prove needs no button of its own."""
    card, found = screen.card, dict[Place, dict[int, Hand]]()
    for dice in [] if screen.dice or screen.virtual else card.joker_hands:
        for place in card.open(dice):
            points = card.would_score(place, dice)
            if not place.box.typed and (not points or points in place.box.mixed_values):
                found.setdefault(place, {})[points] = dice
    return found


def buttons(screen: GameScreen) -> list[str]:
    """The offers as "column.box.face.points", by which the picker's script finds each."""
    return [
        f"{place.column.id}.{place.box.id}.{dice[0]}.{points}"
        for place, jokers in offers(screen).items()
        for points, dice in jokers.items()
    ]


def candidates(rules: Rules, box: Box) -> list[tuple[int, Hand]]:
    """Every joker that some card might offer in this box, with its points."""
    if not rules.joker or box.id == rules.joker.box or box.typed:
        return []
    hands = [(face,) * rules.dice for face in FACES]
    in_full = box.values[-1] if rules.joker.kind == "highest" else box.fixed
    return [(points, dice) for dice in hands for points in sorted({0, box.score(dice), in_full})]
