from tests.support.stories import (
    ADA,
    BLEDAR,
    CHIARA,
    finish,
    play,
    refusal,
    roll,
    table,
    why_not,
    write,
)
from yahtzee import Score, Undo, limits
from yahtzee.moves import Erase


def test_play_goes_round_from_the_starting_player():
    game, turns = table(players=3, first=BLEDAR), []
    for box in ("ones", "ones", "ones", "twos"):
        turns.append((game.round, game.turn))
        game = game.play(Score(game.turn, box, points=0))
    assert turns == [(1, BLEDAR), (1, CHIARA), (1, ADA), (2, BLEDAR)]


def test_writing_out_of_turn_is_legal_and_the_turn_waits_for_whoever_is_behind():
    game = write(table(players=3), BLEDAR, ones=1, twos=2)
    assert game.turn == ADA
    assert write(game, ones=3).turn == CHIARA


def test_different_players_moves_merge_in_any_order():
    adas, bledars = (roll("12345"), Score(ADA, "chance")), (Score(BLEDAR, "ones", points=2),)
    game = table(players=2)
    assert play(game, *adas, *bledars).seats == play(game, *bledars, *adas).seats


def test_the_game_ends_when_every_card_is_full_and_the_highest_total_wins():
    game = finish(write(table(players=2), BLEDAR, chance=20), BLEDAR)
    assert game.summary() == {"totals": [0, 20], "turn": ADA, "finished": False, "winners": []}
    assert finish(game).summary() == {
        "totals": [0, 20],
        "turn": None,
        "finished": True,
        "winners": [BLEDAR],
    }


def test_equal_totals_share_the_win():
    game = write(write(table(players=3, first=CHIARA), chance=25), CHIARA, full_house=25)
    assert finish(game).winners == [ADA, CHIARA]


def test_an_undo_or_an_erasure_reopens_a_finished_game():
    game = finish(table(players=2))
    assert game.play(Undo(BLEDAR)).turn == BLEDAR
    assert game.play(Erase(ADA, "ones")).turn == ADA


def test_the_tables_undo_names_its_latest_score():
    game = write(write(table(players=2), BLEDAR, twos=4), ones=3)
    assert game.latest_undo_point().move == Score(ADA, "ones", points=3)
    assert game.play(Undo(ADA)).latest_undo_point().move == Score(BLEDAR, "twos", points=4)
    assert table().latest_undo_point() is None


def test_a_game_is_unchanged_by_whatever_is_played_from_it():
    game = write(table(), ones=3)
    one = game.play(Score(ADA, "twos", points=4, id="one"))
    other = game.play(Score(ADA, "twos", points=6, id="other"))
    assert [each.totals for each in (game, one, other)] == [[3], [7], [9]]
    assert [each.moves.has("one") for each in (game, one, other)] == [False, True, False]
    assert [move.points for move in one.moves] == [3, 4]


def test_a_refusal_says_which_move_it_was():
    error = refusal(write, table(), ones=3, twos=7)
    assert (error.move, str(error)) == (1, "No dice score 7 in Twos.")


def test_only_someone_at_the_table_moves():
    for seat in (1, -1):
        assert why_not(table(), Score(seat, "ones", points=3)) == "unknown_seat"


def test_a_move_id_is_used_once():
    game = table().play(Score(ADA, "ones", points=3, id="a"))
    assert why_not(game, Undo(ADA, id="a")) == "repeated_move_id"


def test_a_game_has_a_last_possible_move(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 2)
    assert why_not(write(table(), ones=3, twos=6), Undo(ADA)) == "too_many_moves"


def test_the_moves_are_a_sequence_that_later_moves_do_not_show_in():
    ones, twos = Score(ADA, "ones", points=1), Score(ADA, "twos", points=2)
    game = table().play(ones).play(twos)
    game.play(Undo(ADA))
    assert game.moves[-1:] == game.moves[1:9] == [twos]
    assert game.moves[::-1] == list(reversed(game.moves)) == [twos, ones]
    assert (game.moves.index(twos), game.moves.count(Undo(ADA))) == (1, 0)


def test_equal_totals_share_a_rank():
    game = write(write(table(players=3), 1, ones=3), 2, ones=3)
    assert game.ranks == {1: 1, 2: 1, 0: 3}
