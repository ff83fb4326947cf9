"""Figures over finished games."""

from datetime import timedelta

import pytest

from tests.support.scorebook import NEW_YEARS_EVE, dated, over, under_way
from tests.support.stories import ADA, BLEDAR, THREE_OF_EACH, enter, finish, table, write
from yahtzee.moves import Leave
from yahtzee.record import summary
from yahtzee.scorebook.statistics import HeadToHead, Stats


def counted(*games, aliases=None):
    stats = Stats(aliases or {})
    for game in games:
        stats.add(summary.loads(summary.dumps(game)))
    return stats


def evenings(*totals):
    """Ada's and Bledar's totals, one game a day."""
    return [over({"Ada": a, "Bledar": b}, day) for day, (a, b) in enumerate(totals, 1)]


def tally(stats, name="Ada", rules="classic"):
    return stats.tallies[stats.person(name)][rules]


def test_games_wins_best_and_average():
    ada = tally(counted(*evenings((20, 10), (12, 25), (29, 28))))
    assert (ada.games, ada.wins, ada.best) == (3, 2, 29)
    assert ada.average == pytest.approx(61 / 3)


def test_a_tie_is_a_win_for_both_and_level_between_them():
    stats = counted(over({"Ada": 20, "Bledar": 20, "Chiara": 19}))
    assert [tally(stats, name).wins for name in ("Ada", "Bledar", "Chiara")] == [1, 1, 0]
    assert tally(stats).head_to_head == {
        "bledar": HeadToHead(level=1),
        "chiara": HeadToHead(ahead=1),
    }


def test_head_to_head_compares_totals_even_when_a_third_player_wins():
    stats = counted(over({"Ada": 10, "Bledar": 9, "Chiara": 30}), *evenings((5, 6), (7, 6)))
    assert tally(stats).head_to_head["bledar"] == HeadToHead(ahead=2, behind=1)
    assert tally(stats, "Bledar").head_to_head["ada"] == HeadToHead(ahead=1, behind=2)


def test_a_loss_ends_a_streak_and_a_tie_does_not():
    ada = tally(counted(*evenings((9, 5), (9, 9), (9, 5), (5, 9), (9, 5))))
    assert (ada.streak, ada.longest_streak) == (1, 3)


def test_a_solo_game_counts_for_all_but_wins_and_streaks():
    ada = tally(counted(*evenings((9, 5)), over({"Ada": 30}, 2)))
    assert (ada.games, ada.best, ada.wins, ada.streak) == (2, 30, 1, 1)


def test_whoever_left_early_is_not_counted():
    stats = counted(dated(finish(under_way({"Ada": 10, "Bledar": 30}).play(Leave(BLEDAR)))))
    assert list(stats.tallies) == ["ada"]
    assert (tally(stats).wins, tally(stats).head_to_head) == (1, {})
    assert [score.total for score in stats.high_scores["classic"]] == [10]


def test_each_rule_set_has_its_own_figures():
    stats = counted(over({"Ada": 10}), over({"Ada": 20}, 2, "yatzy"))
    assert {rules: each.best for rules, each in stats.tallies["ada"].items()} == {
        "classic": 10,
        "yatzy": 20,
    }


@pytest.mark.parametrize(
    ("rules", "column", "rate"),
    [("classic", None, 1 / 2), ("advanced", "free", 1 / 10), ("basic", None, None)],
)
def test_the_bonus_rate_counts_each_column_that_has_a_bonus(rules, column, rate):
    earned = dated(finish(write(table(rules), ADA, column, **THREE_OF_EACH)))
    assert tally(counted(earned, over({"Ada": 5}, 2, rules)), rules=rules).bonus_rate == rate


def test_a_second_yahtzee_and_a_joker_count_as_yahtzees():
    classic = write(table(), yahtzee=50, second_yahtzee=100)
    official = enter(write(table("official"), yahtzee=50), "fours", "44444")
    stats = counted(dated(finish(classic)), dated(finish(official)), over({"Ada": 5}))
    assert (tally(stats).yahtzees, tally(stats, rules="official").yahtzees) == (2, 2)


@pytest.mark.parametrize(
    ("first", "later"),
    [("Ada", "ada"), ("Ada", "Ada "), ("Dritë", "DRITE\u0308"), ("Anna Maria", "anna  maria")],
)
def test_spellings_of_a_name_are_one_person_shown_as_first_written(first, later):
    stats = counted(over({first: 10}), over({later: 20}, 2))
    assert list(stats.names.values()) == [first]
    assert tally(stats, later).games == 2


def test_a_merged_name_counts_under_the_other():
    stats = counted(over({"Mum": 10}), over({"Ada": 20}, 2), aliases={"mum": "Ada"})
    assert stats.names == {"ada": "Ada"}
    assert tally(stats, "Mum").average == 15


def test_the_high_scores_are_the_best_ten_with_the_earlier_of_equals_first():
    games = [over({"Ada": total}, day) for day, total in enumerate([*range(5, 17), 16])]
    high = counted(*games).high_scores["classic"]
    assert [score.total for score in high] == [16, 16, 15, 14, 13, 12, 11, 10, 9, 8]
    assert [score.game for score in high[:2]] == [games[-2].id, games[-1].id]


@pytest.mark.parametrize(
    ("totals", "is_record"),
    [([(20, 9)], False), ([(20, 9), (20, 9)], False), ([(20, 9), (9, 21)], True)],
    ids=["the first game", "equalled", "beaten"],
)
def test_a_record_must_beat_another_game(totals, is_record):
    games = evenings(*totals)
    assert counted(*games).is_record("classic", games[-1].id) is is_record


def test_the_first_game_does_not_become_a_record_when_worse_ones_follow():
    games = evenings((20, 9), (10, 9))
    assert not counted(*games).is_record("classic", games[0].id)


def test_a_record_passes_to_the_game_that_beats_it():
    games = evenings((10, 9), (20, 9), (30, 9), (30, 9))
    stats = counted(*games)
    assert [stats.is_record("classic", game.id) for game in games] == [False, False, True, False]


def test_a_table_that_fills_the_high_scores_still_sets_a_record():
    party = over({f"Guest {total}": total for total in range(15, 27)}, 2)
    assert counted(over({"Ada": 5}), party).is_record("classic", party.id)


def test_a_streak_belongs_to_the_latest_game():
    games = evenings((9, 5), (9, 5))
    stats = counted(*games)
    assert [stats.streak_ending("classic", game.id, "ADA") for game in games] == [0, 2]


def test_a_long_trend_averages_runs_of_games():
    ada = tally(counted(*evenings((10, 5), (20, 5), (6, 5), (8, 5), (30, 5))))
    days = [NEW_YEARS_EVE + timedelta(days=day) for day in (2, 4, 5)]
    assert [total for _, total in ada.trend(5)] == [10, 20, 6, 8, 30]
    assert ada.trend(3) == list(zip(days, (15, 7, 30), strict=True))
