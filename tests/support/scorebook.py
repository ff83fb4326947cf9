"""Games for a device's history, with totals that are easy to add up."""

from dataclasses import replace
from datetime import datetime, timedelta

from tests.support.stories import finish, write
from yahtzee import Game, ids, record
from yahtzee.exchange.receiving import Receiver
from yahtzee.record import read_with_ids
from yahtzee.store.packing import pack

NEW_YEARS_EVE = datetime.fromisoformat("2019-12-31T19:30:00+01:00")


def dated(game, day=1):
    """As it is stored: with ids, on this day of 2020."""
    date = (NEW_YEARS_EVE + timedelta(days=day)).isoformat()
    return read_with_ids({**record.write(game), "id": ids.fresh(), "date": date})


def under_way(totals, rules="classic"):
    """Each player has filled one box, with 5 to 30 points."""
    game = Game.new(rules, list(totals), virtual_dice=False)
    column, box = ("free", "maximum") if rules == "advanced" else (None, "chance")
    for seat, total in enumerate(totals.values()):
        game = write(game, seat, column, **{box: total})
    return game


def over(totals, day=1, rules="classic"):
    """over({"Ada": 20, "Bledar": 18}) ended on these totals, with all other boxes scratched."""
    return dated(finish(under_way(totals, rules)), day)


def receive(games, game, device, *, revive=False):
    [arrival] = Receiver(games, device, revives=revive).receive([pack(game)])
    return arrival


def after(game, *moves, time="2020-01-01T20:00:00+01:00"):
    """As a phone plays them, each with an id and a time."""
    for move in moves:
        game = game.play(replace(move, id=move.id or ids.fresh(), time=move.time or time))
    return game
