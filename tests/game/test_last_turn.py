"""What the last player needs, checked by playing every hand."""

import random

import pytest

from tests.coach.plays import duel, ending
from tests.support.stories import ADA, BLEDAR, finish, roll, table, write
from yahtzee import Adjust, Score
from yahtzee.dice import sorted_hands
from yahtzee.game.last_turn import need
from yahtzee.rules import RULES


def nearly_over(rules, chance):
    """Ada has finished. Extra points bring Bledar, who has one box left, close to her."""
    game = table(rules, 2)
    for turn in range(2 * len(game.rules.places) - 1):
        card = game.seats[turn % 2].card
        dice = chance.choice(sorted_hands(game.rules.dice))
        place = chance.choice(card.open(dice))
        game = game.play(Score(turn % 2, place.box.id, place.column.id, dice=dice))
    gap = game.totals[ADA] - game.totals[BLEDAR] - chance.choice([-1, 0, 4, 12, 25, 30, 70, 400])
    return game.play(Adjust(BLEDAR, gap)) if gap else game


@pytest.mark.parametrize("rules", RULES)
def test_the_need_agrees_with_every_hand(rules):
    chance = random.Random(rules)
    for _ in range(12):
        game = nearly_over(rules, chance)
        found, card = need(game), game.seats[BLEDAR].card
        place, ordinary, jokers = found.place, {}, []
        scores = [Score(BLEDAR, place.box.id, place.column.id, points=0)] + [
            Score(BLEDAR, place.box.id, place.column.id, dice=dice)
            for dice in sorted_hands(game.rules.dice)
        ]
        for score in scores:
            end = game.play(score)
            if card.is_joker(score.dice):
                jokers.append(end.winners)
            else:
                ordinary[end.seats[BLEDAR].card[place]] = end.winners
        wins = {points for points, winners in ordinary.items() if winners == [BLEDAR]}
        if found.kind == "at_least":
            assert wins == {points for points in ordinary if points >= found.points}
        elif found.kind == "at_most":
            assert wins == {points for points in ordinary if 0 < points <= found.points}
        else:
            assert wins == (set(ordinary) if found.kind == "won" else set())
        if found.kind == "lost":
            assert all(winners == [ADA] for winners in [*ordinary.values(), *jokers])
        if found.kind == "rare" and not found.by_first_roll:
            assert [BLEDAR] in jokers
        if found.kind == "joker_ties":
            assert [ADA, BLEDAR] in jokers
            assert [BLEDAR] not in jokers
        tie = found.points if found.kind == "tie" else found.tie
        assert ordinary.get(tie, [ADA, BLEDAR]) == [ADA, BLEDAR]


def test_nothing_is_needed_before_the_last_box_or_with_nobody_to_beat():
    boxes = dict.fromkeys((box.id for box in RULES["basic"].boxes[:-1]), 0)
    assert need(write(table("basic"), **boxes)) is None
    both = write(write(table("basic", 2), **boxes), BLEDAR, **boxes)
    assert need(both) is None
    assert need(write(both, chance=24))[3:6] == ("at_least", 25, 24)
    assert need(finish(both)) is None


def test_a_first_roll_that_has_missed_can_win_no_more():
    game = duel(ending("generala", "yahtzee"), 200)
    assert need(game).by_first_roll
    assert need(game.play(roll("44444"))).by_first_roll
    assert need(game.play(roll("44441"))).kind == "lost"


def test_a_level_player_needs_nothing_in_a_box_that_cannot_count():
    game = duel(ending("yamb", "free.minimum"), 0)
    assert need(game)[3:5] == ("tie", 0)
