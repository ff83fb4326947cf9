"""What holds at every point of any game. The examples are the same on each run."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.record.test_format import EVENING
from tests.support.cards import random_card
from tests.support.stories import ADA, finish, table
from yahtzee import (
    Adjust,
    Announce,
    Illegal,
    Refused,
    Roll,
    Score,
    Undo,
    definition_of,
    dumps,
    loads,
)
from yahtzee.dice import sorted_hands
from yahtzee.moves import Correct, Erase
from yahtzee.rules import RULES, find

SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)


def any_game(test):
    """A seed stands for a whole game, and for its card, which are too many choices to draw."""

    @pytest.mark.parametrize("rules", [*RULES, "random house rules"])
    def seeded(rules):
        @settings(SEEDED, max_examples=3 if rules in RULES else 50)
        @given(seed=st.integers())
        def example(seed):
            test(rules if rules in RULES else random_card(random.Random(seed)), seed)

        example()

    return seeded


def lucky_hand(game, chance):
    """One hand in four is all alike, so that jokers come up."""
    if chance.random() < 0.25:
        return (chance.randint(1, 6),) * game.rules.dice
    return tuple(chance.choices(range(1, 7), k=game.rules.dice))


def attempt(game, chance):
    """Something that a player might try, legal or not."""
    player = chance.choice(game.setup.playing)
    seat = game.seats[player]
    anywhere = chance.choice(game.rules.places)
    place = chance.choice(seat.open() or [anywhere])
    box, column = place.box.id, place.column.id
    count, rolls = game.rules.dice, chance.choice([None, None, 1, 2, 4])
    held = chance.sample(range(count), chance.randrange(count)) if seat.turn.rolls else []
    moves = {
        game.roll(player, held, seed=str(chance.random())): 5,
        Roll(player, lucky_hand(game, chance)): 3,
        Score(player, box, column): 5,
        Score(player, box, column, chance.choice(place.box.values), rolls=rolls): 4,
        Score(player, box, column, chance.choice(place.box.values), adjust=-2): 0.5,
        Adjust(player, -5, "Die off the table"): 0.3,
        Score(player, box, column, dice=lucky_hand(game, chance), rolls=rolls): 3,
        Announce(player, box): 2,
        Undo(player): 1,
        Correct(player, anywhere.box.id, chance.choice(anywhere.box.values), anywhere.column.id): 1,
        Erase(player, anywhere.box.id, anywhere.column.id): 0.5,
    }
    return chance.choices(list(moves), list(moves.values()))[0]


def positions(rules, seed, players=1):
    """A messy game, from before its first move to after its last."""
    chance, game = random.Random(seed), table(rules, players)
    yield game
    while not game.finished:
        with suppress(Illegal):
            game = game.play(attempt(game, chance))
            yield game


def outcome(game, place, **how):
    """The points that Ada's score writes, or None if it is refused."""
    try:
        return game.play(Score(ADA, place.box.id, place.column.id, **how)).seats[ADA].card[place]
    except Illegal:
        return None


@any_game
def test_a_player_always_has_a_legal_move(rules, seed):
    for game in positions(rules, seed):
        scratches = [outcome(game, place, points=0) for place in game.seats[ADA].open()]
        assert set(scratches) == (set() if game.seats[ADA].card.full else {0})


@any_game
def test_undo_restores_the_card_the_dice_and_the_turn(rules, seed):
    before = None
    for game in positions(rules, seed, players=2):
        if before and not isinstance(move := game.moves[-1], Roll | Undo):
            undone = game.play(Undo(move.player))
            assert (undone.seats, undone.summary()) == (before.seats, before.summary())
        before = game


@any_game
def test_a_record_survives_a_round_trip(rules, seed):
    games = list(positions(rules, seed, players=2))
    for game in (games[len(games) // 2], games[-1]):
        assert loads(dumps(game)) == game


@any_game
def test_previews_are_what_a_tap_would_write(rules, seed):
    chance = random.Random(seed)
    for game in positions(rules, seed):
        seat = game.seats[ADA]
        real = None if seat.turn.dice else lucky_hand(game, chance)
        offers = seat.offers(seat.turn.dice or real)
        promised = {p: offer.points for p, offer in offers.items() if not offer.scratch_only}
        for place in game.rules.places:
            assert outcome(game, place, dice=real) == promised.get(place)


@any_game
def test_the_picker_offers_exactly_the_points_that_are_taken(rules, seed):
    chance = random.Random(seed)
    for game in positions(rules, seed):
        seat = game.seats[ADA]
        if not seat.turn.rolls and seat.open():
            place = chance.choice(seat.open())
            offered = seat.card.values(place)
            tried = sorted({*range(-1, 102), *offered[-3:], 1000})
            taken = [n for n in tried if outcome(game, place, points=n) is not None]
            assert taken == [n for n in tried if n in offered]


@any_game
def test_every_offered_value_can_be_rolled(rules, seed):
    game = random.Random(seed).choice(list(positions(rules, seed)))
    card = game.seats[ADA].card
    hands = [dice for dice in sorted_hands(game.rules.dice) if not card.is_joker(dice)]
    for place in (place for place in card.open()[:8] if not place.box.typed):
        rolled = {card.would_score(place, dice, roll) for dice in hands for roll in range(4)}
        alike = {place.box.score(dice) for dice in card.joker_hands}
        assert set(card.values(place)) <= {0, *rolled, *alike}
        assert rolled <= set(card.values(place))


@any_game
def test_a_definition_survives_a_round_trip(rules, seed):
    written = json.loads(json.dumps(definition_of(rules)))
    assert find(written) == find(rules)
    assert definition_of(written) == written
    assert [
        box.id for box in find(written).boxes if not box.typed and not box.score(box.example)
    ] == []


@any_game
def test_a_game_can_be_finished_from_anywhere(rules, seed):
    game = random.Random(seed).choice(list(positions(rules, seed, players=2)))
    assert finish(game).totals == game.totals
    assert finish(game).winners


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 7)
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=8)
    | st.sampled_from(["roll", "score", "join", "free", "ones", "basic", "0001-01-01"]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=8,
)


def fields_of(value):
    """Every (container, key) inside a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from fields_of(value[key])


def assert_read_or_refused(data):
    try:
        game = loads(data)
    except Refused as error:
        message = error.to_json()["error"]["message"]
    else:
        message = "Read."
        assert loads(dumps(game).encode()).summary() == game.summary()
    assert message.isprintable()
    assert message.endswith(".")


@settings(SEEDED, max_examples=400)
@given(st.data(), ANY_JSON)
def test_a_record_with_any_value_anywhere_is_read_or_refused(data, value):
    record = json.loads(json.dumps(EVENING))
    fields = list(fields_of(record))
    container, key = fields[data.draw(st.integers(0, len(fields) - 1))]
    container[key] = value
    assert_read_or_refused(json.dumps(record))


@SEEDED
@given(st.binary() | st.text() | ANY_JSON.map(json.dumps))
def test_any_bytes_or_json_are_read_or_refused(data):
    assert_read_or_refused(data)
