import random

import pytest

from tests.coach.plays import SOLVED, ending, self_play
from tests.support.cards import random_card
from tests.support.stories import ADA, enter, finish, play, roll, table, write
from yahtzee import Announce, Score, Undo
from yahtzee.coach.review import reviews
from yahtzee.moves import Correct, Erase
from yahtzee.rules import find


def review_of(game):
    return reviews(game, [ADA])[ADA]


def added_up(review):
    return review.opening + sum(map(review.sum, ("luck", "skill", "winning", "unknown")))


@pytest.mark.parametrize("rules", [*SOLVED, "maxi_yatzy"])
def test_the_opening_luck_and_skill_add_up_to_the_final_score(rules):
    game = self_play(rules, 7, "easy", "perfect")
    for seat, review in reviews(game, (0, 1)).items():
        assert added_up(review) - review.unplayed == pytest.approx(game.totals[seat])
        assert not review.has_gaps


def test_a_perfect_player_has_nothing_to_regret():
    review = review_of(self_play("official", 3, "perfect"))
    assert (review.accuracy, review.mistakes) == (1, {})


def test_breaking_up_a_yahtzee_is_the_costliest_choice():
    game = play(table(), roll("66666"), roll("66123", (0, 1)), Score(ADA, "chance"))
    worst, next_worst = review_of(finish(game)).mistakes.values()
    assert (worst.turn, worst.made.held, worst.best.place.box.id) == (1, (0, 1), "yahtzee")
    assert worst.cost > next_worst.cost > 0


def test_points_alone_tell_nothing_of_luck_or_skill():
    review = review_of(finish(write(table(), chance=20)))
    assert (review.sum("luck"), review.sum("skill"), review.accuracy) == (0, 0, None)
    assert added_up(review) == pytest.approx(20)


def test_of_entered_dice_only_the_box_is_judged():
    game = enter(ending("basic", "ones", "yahtzee"), "ones", "66666")
    review = review_of(finish(game))
    (slip,) = review.decisions
    assert (slip.best.place.box.id, review.sum("luck")) == ("yahtzee", 0)
    assert review.has_gaps


def test_a_choice_that_was_undone_is_not_held_against_anyone():
    game = play(table(), roll("66666"), Score(ADA, "ones"), Undo(ADA), Score(ADA, "yahtzee"))
    assert review_of(finish(game)).accuracy == 1


def test_corrections_keep_the_sum_and_count_as_unknown():
    game = play(self_play("classic", 2, "good"), Correct(ADA, "chance", 5), Erase(ADA, "sixes"))
    game = write(game, sixes=30)
    assert added_up(review_of(game)) == pytest.approx(game.totals[ADA])
    assert review_of(game).has_gaps


def first_decision(game):
    return review_of(game).decisions[0]


def test_an_announcement_is_judged_as_a_choice_of_its_own():
    slip = first_decision(play(table("advanced"), roll("12356"), Announce(ADA, "yahtzee")))
    assert slip.only_announced
    assert slip.cost > 10


def test_an_estimate_calls_no_close_choice_a_mistake():
    decisions = review_of(self_play("yamb", 1, "good")).decisions
    close = [each for each in decisions if 0.001 < each.cost < 1 and each.turn < 40]
    assert close
    assert not any(each.is_mistake for each in close)


def test_entered_dice_are_not_blamed_for_missing_a_first_roll_column():
    slip = first_decision(enter(table("advanced"), "yahtzee", "66666", "free"))
    assert not slip.best.place.column.takes


def test_a_game_won_outright_leaves_the_rest_unplayed():
    review = review_of(play(table("generala"), roll("22222"), Score(ADA, "yahtzee")))
    assert review.accuracy == 1
    assert added_up(review) - review.unplayed == pytest.approx(50)


def test_the_computer_plays_any_house_card_and_its_review_adds_up():
    cards = (find(random_card(random.Random(seed))) for seed in range(40))
    playable = [card for card in cards if card.has_coach]
    assert len(playable) > 10
    for seed, card in enumerate(playable):
        game = self_play(card, seed, "perfect")
        review = review_of(game)
        assert not review.mistakes
        assert added_up(review) - review.unplayed == pytest.approx(game.totals[ADA])
