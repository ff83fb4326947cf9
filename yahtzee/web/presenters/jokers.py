"""The jokers that a picker offers beside its points."""

from yahtzee.dice import Hand
from yahtzee.game.card import Card
from yahtzee.rules.model import Place, Rules
from yahtzee.web.presenters.game_screen import GameScreen


def offers(screen: GameScreen, seat: int, place: Place) -> dict[int, Hand]:
    """By their points. A joker that its points prove needs no button of its own."""
    card, has_rolled = screen.game.seats[seat].card, screen.game.seats[seat].turn.rolls
    if has_rolled or (seat == screen.number and screen.entered):
        return {}
    jokers = card.jokers_for(place).items()
    return {points: dice for points, dice in jokers if not card.implied_joker(place, points)}


def buttons(screen: GameScreen, seat: int) -> list[str]:
    """All of a card's offers as "column.box.face", by which the picker's script finds each."""
    return [
        f"{place.column.id}.{place.box.id}.{dice[0]}"
        for place in screen.rules.places
        for dice in offers(screen, seat, place).values()
    ]


def candidates(rules: Rules, place: Place) -> list[tuple[int, Hand]]:
    """Every joker that some card might offer here, with its points."""
    if not rules.joker or place in rules.joker_places or place.box.typed:
        return []
    card = Card.blank(rules)
    for filled in rules.joker_places:
        card = card.write(filled, 0)
    return [(card.would_score(place, dice), dice) for dice in card.joker_hands]
