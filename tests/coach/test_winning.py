import random
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from tests.coach.plays import duel, ending, self_play, throws
from tests.support.stories import ADA, BLEDAR, play, roll, table, write
from yahtzee import Game, Score
from yahtzee.coach import computer, puzzles
from yahtzee.coach.advice import advice
from yahtzee.coach.review import reviews
from yahtzee.coach.turn import TurnSearch
from yahtzee.coach.winning.chances import chances, with_dice
from yahtzee.coach.winning.course import Course
from yahtzee.game import replay
from yahtzee.game.seat import Seat
from yahtzee.moves import Adjust, Join, Leave, Plan, Roll


def test_when_only_29_wins_the_computer_does_not_write_27():
    game = duel(ending("basic", "chance"), 28).play(roll("66555"))
    assert computer.move(game, ADA, "perfect").held == (0, 1, 2)
    assert computer.move(game.play(Plan(3, "total")), ADA, "perfect") == Score(ADA, "chance")
    assert isinstance(computer.move(game.play(Plan(3, "wins")), ADA, "perfect"), Roll)


def by_brute_force(card, rivals):
    """The best share of the win, by trying every hold and box through the game's own rules."""

    @cache
    def from_card(card):
        if card.wins or card.full:
            is_first = card.wins or card.total >= max(rivals)
            return 1 if card.wins else is_first / (1 + rivals.count(card.total))

        @cache
        def rolling(held, rolls):
            return sum(p * with_hand(hand, rolls + 1) for hand, p in throws(held, 5))

        @cache
        def with_hand(hand, rolls):
            moves = (Score(ADA, p.box.id, dice=hand, rolls=rolls) for p in card.open(hand))
            worth = [from_card(Seat(card).play(move, 0, "Ada").card) for move in moves]
            holds = {held for size in range(5) for held in combinations(hand, size)}
            return max(worth + [rolling(held, rolls) for held in holds if rolls < 3])

        return rolling((), 0)

    return from_card(card)


UPPER_54 = {"ones": 3, "twos": 6, "fours": 12, "fives": 15, "sixes": 18}


@pytest.mark.parametrize(
    ("solo", "behind"),
    [
        (ending("basic", "chance"), [24]),
        (ending("yatzy", "one_pair"), [10, 10, 3]),
        (ending("official", "threes", "full_house", yahtzee=50, **UPPER_54), [69]),
        (ending("kniffel", "large_straight", "yahtzee"), [90]),
        (ending("generala", "ones", "yahtzee"), [60]),
    ],
)
def test_the_last_two_turns_are_exact_once_the_rivals_have_finished(solo, behind):
    totals = [solo.totals[ADA] + each for each in behind]
    found = chances(duel(solo, *totals))
    assert found[ADA] == pytest.approx(by_brute_force(solo.seats[ADA].card, totals), abs=1e-9)
    assert (found[ADA] > 0, sum(found)) == (True, pytest.approx(1))


def test_the_dice_on_the_table_count_only_where_they_are_asked_for():
    game = duel(ending("basic", "yahtzee"), 49).play(roll("44441"))
    assert chances(game)[ADA] == pytest.approx(2_783_176 / 6**10)
    assert with_dice(game, ADA) == pytest.approx([11 / 36, 25 / 36])


def test_a_chance_is_0_or_1_only_when_nothing_can_change_it():
    assert chances(duel(ending("basic", "chance"), 31)) == [0, 1]
    assert chances(duel(ending("basic", "chance", sixes=30), 29)) == [1, 0]
    for solo, rival in (
        (ending("basic", "chance"), 4),  # Ada could still scratch it
        (ending("official", "ones", "twos", "threes", yahtzee=50), 380),
        (ending("generala", "yahtzee"), 300),
    ):
        assert all(0 < chance < 1 for chance in chances(duel(solo, rival)))


def test_equal_cards_have_equal_chances_and_a_leaver_has_none():
    game = Game.new("advanced", ["Ada"] * 4).play(Leave(2))
    assert chances(game) == pytest.approx([1 / 3, 1 / 3, 0, 1 / 3])
    assert chances(Game.new("classic", ["Ada"] * 100)) == pytest.approx([0.01] * 100)


def test_the_chances_of_paired_solo_games_come_true():
    games = [self_play("official", seed, "perfect") for seed in range(40)]
    chance, said, right = random.Random(1), 0, 0

    def with_turns(game, seat, turns):
        scores = [at for at, move in enumerate(game.moves) if isinstance(move, Score)]
        return [replace(move, player=seat) for move in game.moves[: scores[turns - 1] + 1]]

    for _ in range(150):
        pair, turns = chance.sample(games, 2), chance.randint(4, 12)
        moves = [move for seat in (0, 1) for move in with_turns(pair[seat], seat, turns)]
        found = chances(play(table("official", 2), *moves))
        favourite = found.index(max(found))
        said += found[favourite] / 150
        right += (pair[favourite].totals > pair[1 - favourite].totals) / 150
    assert 0.7 < said == pytest.approx(right, abs=0.07)


def test_a_computer_that_plays_to_win_makes_no_mistake():
    game = self_play("yatzy", 2, "good", "perfect")
    review = reviews(game, [BLEDAR])[BLEDAR]
    assert (review.mistakes, review.sum("winning") < 0) == ({}, True)


def test_a_choice_that_is_best_for_either_aim_is_no_mistake():
    def decision(move):
        game = play(duel(ending("basic", "chance"), 28), roll("66555"), move)
        return reviews(game, [ADA])[ADA].decisions[0]

    for_points, to_win = decision(Score(ADA, "chance")), decision(roll("66551", (0, 1, 2)))
    assert (for_points.is_mistake, for_points.to_win.held) == (False, (0, 1, 2))
    assert (to_win.is_mistake, to_win.is_for_the_win) == (False, True)
    assert decision(roll("11111")).is_mistake


def level_until_the_last_box(*last_moves):
    game = table("basic", 2)
    for box in game.rules.boxes[:-1]:
        game = write(write(game, **{box.id: 0}), BLEDAR, **{box.id: 0})
    return play(write(game, chance=20), *last_moves)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([roll("66621", player=1), Score(1, "chance", points=0)], "choice"),
        ([*[roll("11122", player=1)] * 3, Score(1, "chance")], "luck"),
        ([Score(1, "chance", points=7)], None),
    ],
)
def test_a_swing_is_put_down_to_luck_or_choice_only_where_the_record_tells(moves, cause):
    game = level_until_the_last_box(*moves)
    course = Course(game)
    last = course.swings(reviews(game, [ADA, BLEDAR]))[-1]
    assert (last.seat, last.turn, last.after, last.cause) == (BLEDAR, 13, 0, cause)
    assert (course.of(ADA)[0], course.of(ADA)[-1]) == (pytest.approx(0.5), 1)


def test_a_rival_whose_card_came_later_gives_no_ground_for_advice_on_winning():
    game = ending("basic", "chance", sixes=30, yahtzee=50, large_straight=40, small_straight=30)
    game = play(game, Adjust(ADA, 55), Join(BLEDAR, "Bledar"), roll("11122"), Score(ADA, "chance"))
    (slip,) = reviews(game, [ADA])[ADA].decisions
    assert (slip.is_mistake, slip.to_win, slip.reason.kind) == (True, None, "points")


def test_a_practice_position_is_one_where_the_most_points_now_are_a_mistake():
    cards, tempting = replay.cards_by_turn(self_play("yatzy", 1, "good"), ADA)[:-2], 0
    for seed in range(10):
        position = puzzles.deal(cards, str(seed))
        coach = advice(Seat(position.card))
        greedy = TurnSearch(position.card, lambda _card, _saved: 0).options(position)[0]
        tempting += coach.is_mistake(coach.valued(position, greedy), coach.options(position)[0])
    assert tempting >= 9
