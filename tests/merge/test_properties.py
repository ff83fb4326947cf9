"""`yahtzee.merge` on seeded evenings: three phones, every kind of move, and wrong clocks."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import permutations

import pytest

import yahtzee
from tests.support.scorebook import dated
from tests.support.stories import refusal, table
from yahtzee import Refused, moves, record
from yahtzee.game import replay
from yahtzee.merge.seats import match_seats

CARDS = ("classic", "official", "advanced", "yamb", "maxi_yatzy", "generala")
SEEDS = 40


def any_move(game, chance):
    seat, order = chance.randrange(len(game.seats)), list(game.setup.full_order)
    near = [*game.seats[seat].open()[:4], *game.rules.places[:3], game.rules.places[-1]]
    place = chance.choice(near)
    box, column, points = place.box.id, place.column.id, chance.choice(place.box.values[:3])
    chance.shuffle(order)
    extras = [each.id for each in game.moves if type(each) is moves.Adjust and each.player == seat]
    weighted = {
        moves.Score(seat, box, column, points): 16,
        moves.Score(seat, box, column, points, adjust=1): 1,
        moves.Score(seat, box, column, dice=(chance.randint(1, 2),) * game.rules.dice): 2,
        moves.Score(seat, box, column): 12,
        game.roll(seat, seed=str(chance.random())): 6,
        moves.Announce(seat, box): 2,
        moves.Clear(seat): 1,
        moves.Undo(seat): 6,
        moves.Correct(seat, box, points, column): 5,
        moves.Erase(seat, box, column): 4,
        moves.Adjust(seat, 5): 2,
        moves.Adjust(seat, chance.choice([-5, 2]), amends=chance.choice(extras or ["none"])): 3
        * bool(extras),
        moves.Total(seat, 100 + points, aside=chance.choice([None, True])): 0.5,
        moves.Join(len(game.seats), chance.choice(["Dee", "dee", "Eve"])): 1.5,
        moves.Rename(seat, chance.choice(["Dee", "Flo"])): 1,
        moves.Dress(seat, chance.choice(["blue", "pink"])): 0.5,
        moves.Leave(seat): 0.7,
        moves.Remove(seat): 0.5,
        moves.Return(seat): 4,
        moves.Reorder(tuple(order)): 0.5,
        moves.Configure(coach=True): 0.5,
        moves.Plan(3): 0.3,
        moves.Describe(note="Rain"): 0.3,
        moves.Abandon(): 0.3,
        moves.Resume(): 12,
    }
    return chance.choices(list(weighted), list(weighted.values()))[0]


def exchanges(rules, seed):
    """Each pair of copies that meets. In the end, every phone has heard from every other."""
    chance = random.Random(f"{rules} {seed}")
    start = dated(table(rules, 2))
    phones, hours = [start] * 3, [chance.randint(10, 22) for _ in range(3)]
    for number in range(80):
        one, other = chance.sample(range(3), 2)
        if chance.random() < 0.12:
            yield phones[one], phones[other]
            phones[one] = yahtzee.merge(phones[one], phones[other]).game
        stamp = {"id": f"{chance.random()}", "time": f"2020-01-01T{hours[one]}:{number // 2:02}Z"}
        with suppress(Refused):
            phones[one] = phones[one].play(replace(any_move(phones[one], chance), **stamp))
    for one, other in [*permutations(range(3), 2)] * 2:
        if phones[one] != phones[other]:
            yield phones[one], phones[other]
            phones[one] = yahtzee.merge(phones[one], phones[other]).game
    assert phones[0] == phones[1] == phones[2], f"the phones end apart, with seed {seed}"


def changed_on_purpose(merged, copy):
    """The boxes that somebody changed or set aside, in a move that this copy has not seen."""
    found = set()
    for before, move, after in replay.played_moves(merged):
        if isinstance(move, moves.CardMove) and not copy.moves.has(move.id):
            old, new = (game.seats[move.player].card for game in (before, after))
            pairs = enumerate(zip(old.shown, new.shown, strict=True))
            found |= {(move.player, at) for at, (was, now) in pairs if was not in (None, now)}
    return found


def unaccounted_scores(copy, merged):
    seats, on_purpose = match_seats(merged.game, copy), changed_on_purpose(merged.game, copy)
    changes = (replay.box_change(clash.played) for clash in merged.clashes)
    listed = {(change.seat, change.place.index) for change in changes if change}
    for before, move, _ in (clash.played for clash in merged.clashes):
        # The undo of a total stands on the list for the boxes that it brought back.
        if type(move) is moves.Undo and before.seats[move.player].card.only_total is not None:
            back = before.play(move).seats[move.player].card.shown
            listed |= {(move.player, at) for at, points in enumerate(back) if points is not None}
    for seat, state in enumerate(copy.seats):
        holds = merged.game.seats[seats[seat]].card.shown if seat in seats else None
        for at, points in enumerate(state.card.shown):
            is_kept = points is None or (holds and holds[at] == points)
            if not (is_kept or (seat, at) in listed or (seats.get(seat), at) in on_purpose):
                yield seat, at, points


@pytest.mark.parametrize("rules", CARDS)
def test_no_repeat_or_direction_matters_and_no_score_goes_unlisted(rules):
    for seed in range(SEEDS):
        for one, other in exchanges(rules, seed):
            merged, swapped = yahtzee.merge(one, other), yahtzee.merge(other, one)
            assert (merged.game, merged.refused) == (swapped.game, swapped.refused), seed
            for copy in (one, other):
                assert yahtzee.merge(merged.game, copy).game == merged.game, seed
                assert list(unaccounted_scores(copy, merged)) == [], seed


def test_the_evenings_have_every_kind_of_move_and_a_merge_makes_up_no_score():
    kinds = Counter()
    for one, other in (pair for seed in range(SEEDS) for pair in exchanges("advanced", seed)):
        kinds.update(type(move) for move in one.moves)
        scores = (
            each for each in yahtzee.merge(one, other).game.moves if type(each) is moves.Score
        )
        assert all(one.moves.has(each.id) or other.moves.has(each.id) for each in scores)
    assert kinds.keys() == set(record.MOVE_TYPES.values())


def test_copies_need_ids_and_one_table():
    game = table().play(yahtzee.Score(0, "ones", points=3))
    assert refusal(yahtzee.merge, game, game).code == "missing_field"
    assert refusal(yahtzee.merge, table(), table("yatzy")).code == "other_game"
