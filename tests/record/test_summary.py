from dataclasses import replace
from datetime import UTC, datetime

from tests.support.stories import ADA, BLEDAR, CHIARA, THREE_OF_EACH, finish, table, write
from yahtzee import Game, Undo
from yahtzee.moves import Abandon, Correct, Leave
from yahtzee.record import summary
from yahtzee.record.summary import PlayerSummary

STORED = Game.begin(replace(table(players=3).start, id="id", date="2030-01-31T19:30:00+00:00"))


def brief(game):
    return summary.loads(summary.dumps(game))


def test_a_finished_game_in_brief():
    game = write(write(STORED, **THREE_OF_EACH), BLEDAR, yahtzee=50).play(Leave(CHIARA))
    lines = (
        PlayerSummary("Ada", 98, won=True, bonuses=1, boxes="3 6 9 12 15 18 0 0 0 0 0 0 0 0"),
        PlayerSummary("Bledar", 50, yahtzees=1, boxes="0 0 0 0 0 0 0 0 0 0 0 50 0 0"),
        PlayerSummary("Chiara", 0, left=True, boxes=" ".join("-" * 14)),
    )
    evening = datetime(2030, 1, 31, 19, 30, tzinfo=UTC)
    assert brief(finish(game))[:6] == ("id", evening, "classic", "finished", 14, lines)


def test_a_result_is_the_game_as_it_now_stands():
    tied = finish(write(write(STORED, chance=20), BLEDAR, chance=20))
    corrected = tied.play(Correct(ADA, "chance", 19))
    assert [line.won for line in brief(tied).lines] == [True, True, False]
    assert [line.won for line in brief(corrected).lines] == [False, True, False]
    assert brief(tied.play(Undo(ADA))).state == "playing"
    assert brief(STORED.play(Abandon())).state == "abandoned"
