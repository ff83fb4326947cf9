import numpy as np
import pytest

from tests.coach.plays import self_play
from tests.support.cards import house
from tests.support.stories import ADA, table
from yahtzee.coach.advice import advice, expected, file_rules
from yahtzee.coach.review import steps
from yahtzee.coach.training.self_play import Games
from yahtzee.coach.training.trainer import Recipe, Trainer, train
from yahtzee.coach.turn import TurnSearch
from yahtzee.coach.values import files
from yahtzee.coach.values.network import Network
from yahtzee.game.card import Card
from yahtzee.game.seat import Turn
from yahtzee.rules import RULES, find

BRIEF = Recipe(rounds=1, noise=5, layers=(16, 8))


@pytest.mark.parametrize("rules", files.NETWORKS)
def test_a_shipped_network_foresees_what_the_search_of_each_turn_finds(rules):
    """After a change of the rules or the features, `make tables` mends this."""
    turns = [step.before for step in steps(self_play(rules, 1, "perfect"), ADA)]
    errors = [
        advice(seat).average(seat.turn) - expected(seat) for seat in turns if not seat.turn.dice
    ]
    assert np.sqrt(np.mean(np.square(errors))) < advice(turns[0]).margin


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["advanced", "yamb_six", "triple", "maxi_yatzy"])
def test_training_searches_a_turn_as_the_player_does(rules):
    card, trainer = Card.blank(RULES[rules]), Trainer(RULES[rules], BRIEF)
    for layer in trainer.learner.layers:
        layer += trainer.chance.normal(0, 0.05, layer.shape).astype("f4")
    written = Network(card.rules, trainer.encode())
    games = Games(trainer.moves, trainer.holds, trainer.learner, 1)
    turn = games.play_turn(trainer.chance, np.zeros(1))
    for saved in (0, 3) if card.rules.saves_rolls else (0,):
        searched = TurnSearch(card, written.to_come).average(Turn(saved=saved))
        assert turn.estimate[0, saved] == pytest.approx(written.to_come(card, saved), abs=0.05)
        assert turn.searched[0, saved] == pytest.approx(searched, abs=0.05)


def test_training_learns_a_small_card_and_gives_the_same_file_each_time():
    boxes = [box for box in house("basic")["boxes"] if box["id"] in ("sixes", "yahtzee", "chance")]
    game, recipe = table(find({"boxes": boxes})), BRIEF._replace(rounds=60, passes=30, rate=0.02)
    trained = train(game.rules, recipe)
    learnt = Network(game.rules, trained).to_come(game.seats[ADA].card)
    assert learnt == pytest.approx(expected(game.seats[ADA]), abs=0.5)
    assert train(game.rules, recipe) == trained


@pytest.mark.parametrize(("preset", "best_play"), [("yatzy", 180.3), ("official", 190.1)])
def test_a_house_card_with_two_rolls_has_a_small_network_that_knows_its_worth(preset, best_play):
    seat = table(house(preset, rolls=2)).seats[ADA]
    assert expected(seat) == pytest.approx(best_play, rel=0.01)
    assert files.path(file_rules(seat.card.rules)).stat().st_size < 30_000
