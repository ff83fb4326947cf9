"""Replaying a game move by move, to see what each move changed."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from yahtzee.game.card import Card
from yahtzee.game.game import Game
from yahtzee.moves import Adjust, CardMove, Correct, Erase, Move, Score, Total, Undo
from yahtzee.rules.model import Place


class PlayedMove(NamedTuple):
    before: Game
    move: Move
    after: Game


class BoxChange(NamedTuple):
    seat: int
    place: Place
    before: Card
    after: Card


class Extra(NamedTuple):
    """An entry of extra points, with its later changes."""

    id: str | None
    player: int
    points: int
    note: str | None


def box_change(played: PlayedMove) -> BoxChange | None:
    """The box that a move filled, corrected or emptied, if any."""
    move = played.move
    if not isinstance(move, Score | Correct | Erase | Undo):
        return None
    before, after = played.before.seats[move.player], played.after.seats[move.player]
    point = before.undo_point if isinstance(move, Undo) else after.undo_point
    if point is None or point.place is None or not isinstance(point.move, Score | Correct | Erase):
        return None
    return BoxChange(move.player, point.place, before.card, after.card)


def played_moves(game: Game) -> Iterator[PlayedMove]:
    before = Game.begin(game.start)
    for move in game.moves:
        after = before.play(move)
        yield PlayedMove(before, move, after)
        before = after


def took_jokers_when_scored(game: Game, seat: int, place: Place) -> bool:
    """Whether this box was filled after the one that makes further Yahtzees jokers."""
    if not game.seats[seat].card.takes_jokers:
        return False
    numbers = _score_numbers(game, seat)
    return max(numbers[each] for each in game.rules.joker_places) < numbers.get(place, 0)


def _score_numbers(game: Game, seat: int) -> dict[Place, int]:
    """For each box, the number of the last move that scored it."""
    return {
        game.rules.place(move.box, move.column): number
        for number, move in enumerate(game.moves)
        if isinstance(move, Score) and move.player == seat
    }


def turn_places(game: Game, seat: int) -> list[Place]:
    """A seat's filled boxes, in the order in which they were scored."""
    written, card = _score_numbers(game, seat), game.seats[seat].card
    return [place for place in sorted(written, key=written.__getitem__) if card[place] is not None]


def cards_by_turn(game: Game, seat: int) -> list[Card]:
    """A seat's card before its first turn and after each, with every box as it now stands."""
    final, cards = game.seats[seat].card, [Card.blank(game.rules)]
    for place in turn_places(game, seat):
        card = cards[-1].write(place, final[place] or 0, joker=place.index in final.jokers)
        cards.append(card.adjust_box(place, final.adjustment(place)))
    return [*cards[:-1], final]  # with the points that belong to no turn


def race(game: Game, seat: int) -> list[int]:
    return [card.total for card in cards_by_turn(game, seat)]


def adjustments(game: Game) -> list[Extra]:
    """The extra points as they now stand, without the undone and removed, oldest first."""
    standing: dict[int, list[tuple[int, CardMove]]] = defaultdict(list)
    for number, move in enumerate(game.moves):
        if isinstance(move, Undo):
            standing[move.player].pop()
        elif isinstance(move, CardMove):
            standing[move.player].append((number, move))
    found: list[tuple[int, Extra]] = []
    for own in standing.values():
        entries: dict[object, tuple[int, Extra]] = {}
        for number, move in own:
            if isinstance(move, Adjust) and move.amends in entries:
                first, entry = entries[move.amends]
                changed = entry._replace(points=entry.points + move.points, note=move.note)
                entries[move.amends] = first, changed
            elif isinstance(move, Adjust):
                entry = Extra(move.id, move.player, move.points, move.note)
                entries[move.id or number] = number, entry
            elif isinstance(move, Total) and move.aside:
                entries.clear()
        found += entries.values()
    return [entry for _, entry in sorted(found, key=lambda pair: pair[0]) if entry.points]


def undone_moves(game: Game) -> Iterator[CardMove]:
    standing: dict[int, list[CardMove]] = defaultdict(list)
    for move in game.moves:
        if isinstance(move, Undo):
            yield standing[move.player].pop()
        elif isinstance(move, CardMove):
            standing[move.player].append(move)
