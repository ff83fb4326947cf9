"""The story of a game, checked against the totals that the table saw after each round."""

import random

import pytest

from tests.support.stories import ADA, BLEDAR, CHIARA, finish, play, table, write
from yahtzee import Adjust, Score, Total
from yahtzee.dice import sorted_hands
from yahtzee.game.story import Story
from yahtzee.moves import Leave
from yahtzee.rules import RULES


def rounds(rules, players, chance):
    """A game at its start and after each round, with the box that each seat took in it."""
    game = table(rules, players)
    yield game, {}
    while not game.finished:
        taken = {}
        for seat in range(players):
            dice = chance.choice(sorted_hands(game.rules.dice))
            taken[seat] = place = chance.choice(game.seats[seat].card.open(dice))
            game = game.play(Score(seat, place.box.id, place.column.id, dice=dice))
        yield game, taken


@pytest.mark.parametrize("rules", RULES)
def test_the_deciding_turn_is_the_first_after_which_the_winner_always_led(rules):
    chance = random.Random(rules)
    for players in (2, 3) * 3:
        seen = list(rounds(rules, players, chance))
        story, winners = Story(seen[-1][0]), seen[-1][0].winners
        hero, totals = winners[0], [game.totals for game, _ in seen]
        assert story.margin == max(totals[-1]) - sorted(totals[-1])[-2]
        assert story.course == [each[hero] - max(each[:hero] + each[hero + 1 :]) for each in totals]
        leaders = {s for t in totals for s in range(players) if t[s] == max(t) > t[hero]}
        assert set(story.were_ahead) == leaders
        if winners[1:]:
            assert story.deciding_turn is None
            continue
        number = next(at for at in range(len(seen)) if min(story.course[at:]) > 0)
        gain = totals[number][hero] - totals[number - 1][hero]
        assert story.deciding_turn == (number, seen[number][1][hero], gain)


def test_a_tie_has_a_course_and_no_deciding_turn():
    game = write(write(table("basic", 2), ones=3, twos=0, fours=4), BLEDAR, ones=1, twos=6)
    story = Story(finish(game))
    assert (story.margin, story.deciding_turn) == (0, None)
    assert (story.course[:4], story.changes) == ([0, 2, -4, 0], 1)


def test_extra_points_are_no_turn():
    game = write(write(table("basic", 2), ones=3), BLEDAR, ones=1)
    story = Story(finish(game.play(Adjust(BLEDAR, 5))))
    assert (story.hero, story.margin, story.is_won_by_extras) == (BLEDAR, 3, True)
    assert story.deciding_turn is None
    assert [turn.gain for turn in story.turns] == [1] + [0] * 12


def test_a_first_roll_decides_whatever_the_totals():
    game = write(table("generala", 2), sixes=24).play(
        Score(BLEDAR, "yahtzee", dice=(4,) * 5, rolls=1)
    )
    story = Story(game)
    assert (story.hero, story.margin, story.course) == (BLEDAR, 0, [])
    assert story.deciding_turn.number == 1


def test_only_totals_have_a_margin_and_no_course_and_a_leaver_has_no_part():
    game = write(table("basic", 3), CHIARA, chance=30)
    story = Story(play(game, Leave(CHIARA), Total(ADA, 20), Total(BLEDAR, 12)))
    assert (story.margin, story.course, story.deciding_turn) == (8, [], None)
