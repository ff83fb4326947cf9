"""Phones with no server between them end with the same game."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import permutations

import pytest

from tests.support.scorebook import dated
from tests.support.stories import ADA, BLEDAR, table
from yahtzee import Adjust, Refused, Score, Undo, ids
from yahtzee.moves import Abandon, Correct, Erase, Join
from yahtzee.store.merging.by_time import rebuild

START = dated(table(players=2))


def at(second, move, move_id=None):
    time = f"2020-01-01T20:{second // 60:02}:{second % 60:02}+01:00"
    return replace(move, id=move_id or ids.fresh(), time=time)


def after(*moves, game=START):
    for move in moves:
        game = game.play(move)
    return game


def either_way(one, other):
    """Checks that it does not matter who receives, nor how often."""
    ours, theirs = rebuild(one, other), rebuild(other, one)
    assert ours.game == theirs.game
    assert rebuild(ours.game, other).game == rebuild(ours.game, one).game == ours.game
    return ours


def test_the_earlier_of_two_scores_holds_and_the_other_is_refused():
    late = after(at(9, Score(ADA, "ones", points=4)), at(10, Score(ADA, "twos", points=6)))
    game, clashes, _ = either_way(late, after(at(5, Score(ADA, "ones", points=2))))
    assert game.totals == [8, 0]
    assert [(each.played.move.points, each.reason.code) for each in clashes] == [(4, "box_filled")]


def test_of_two_scores_at_one_moment_the_lower_id_holds():
    one, other = (
        after(at(5, Score(ADA, "ones", points=n), name)) for n, name in ((4, "b"), (2, "a"))
    )
    assert either_way(one, other).game.totals == [2, 0]


def test_two_latecomers_who_took_one_seat_each_get_their_own():
    dee = after(at(7, Join(2, "Dee")), at(8, Score(2, "ones", points=4)))
    cy = after(at(5, Join(2, "Cy")), at(9, Score(2, "ones", points=1)))
    game, clashes, seats = either_way(dee, cy)
    assert (game.setup.names[2:], game.totals[2:], clashes) == (("Cy", "Dee"), [1, 4], [])
    assert seats[2] == 3
    later = after(at(20, Score(2, "twos", points=6)), game=dee)
    assert rebuild(game, later).game.totals[2:] == [1, 10]


def test_a_clock_that_is_behind_loses_no_score():
    first = after(at(50, Score(ADA, "ones", points=3)))
    corrected = after(at(1, Correct(ADA, "ones", 4)), at(2, Abandon()), game=first)
    game, clashes, _ = either_way(
        corrected, after(at(60, Score(BLEDAR, "twos", points=6)), game=first)
    )
    assert (game.totals, clashes) == ([4, 6], [])


def test_two_phones_that_undo_one_score_undo_it_once():
    both = after(at(1, Score(ADA, "ones", points=3)), at(2, Score(ADA, "twos", points=4)))
    one, other = after(at(3, Undo(ADA)), game=both), after(at(4, Undo(ADA)), game=both)
    assert either_way(one, other).game.totals == [3, 0]


def attempt(game, chance):
    seat, box = chance.randrange(len(game.seats)), chance.choice(game.rules.upper[:4])
    score = Score(seat, box.id, points=chance.choice(box.values))
    others = [Undo(seat), Correct(seat, box.id, box.face), Erase(seat, box.id), Adjust(seat, 5)]
    return chance.choice([score] * 5 + others + [Join(len(game.seats), f"{chance.random()}")])


@pytest.mark.parametrize("seed", range(60))
def test_three_phones_agree_once_each_has_heard_from_the_others(seed):
    chance, phones = random.Random(seed), [START] * 3
    for second in range(30):
        one, other = chance.sample(range(3), 2)
        if chance.random() < 0.25:
            phones[one] = rebuild(phones[one], phones[other]).game
        with suppress(Refused):
            move = at(second, attempt(phones[one], chance), f"move {second}")
            phones[one] = phones[one].play(move)
    for one, other in [*permutations(range(3), 2)] * 2:
        phones[one] = rebuild(phones[one], phones[other]).game
    assert (
        len({(game.setup.names, tuple(seat.card for seat in game.seats)) for game in phones}) == 1
    )
