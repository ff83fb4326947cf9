"""A screen made of kept pieces is the same as one rendered afresh."""

import random

import pytest

from yahtzee import Refused, moves, record
from yahtzee.store.cache import Cache

PARTIAL = {"HX-Request-Type": "partial", "HX-Target": "div#game"}


def any_move(game, chance):
    seat = chance.choice([game.turn or 0, chance.randrange(len(game.seats))])
    place = chance.choice(game.seats[seat].open() or game.rules.places)
    filled = chance.choice(game.rules.places)
    score = moves.Score(seat, place.box.id, place.column.id, 0)
    usual = [score, score, score, game.roll(seat, seed=str(chance.random()))]
    rare = [
        moves.Undo(seat),
        moves.Announce(seat, filled.box.id),
        moves.Erase(seat, filled.box.id, filled.column.id),
        moves.Rename(seat, chance.choice("ABC")),
        moves.Leave(seat),
        moves.Return(seat),
        moves.Configure(chance.random() < 0.5, chance.random() < 0.5),
        chance.choice([moves.Abandon(), moves.Resume(), moves.Resume()]),
    ]
    return chance.choice(usual if chance.random() < 0.7 else rare)


@pytest.mark.parametrize("rules", ["official", "advanced"])
def test_on_every_phone_after_every_move(app, rules):
    chance, (host, guest) = random.Random(rules), (app.test_client(), app.test_client())
    third = {"computer": "easy"} if rules == "official" else {}
    players = [{"name": "Ada"}, {"name": "Bledar"}, {"name": "Chiara", **third}]
    made = host.post("/api/games", json={"format": 1, "rules": rules, "players": players}).json
    url, game = made["url"], record.read(made["record"])
    guest.post(f"{url}/join", data={"seat": 1})
    for _ in range(170):
        try:
            game = game.play(move := any_move(game, chance))
        except Refused:
            continue
        assert host.post(f"/api{url}/moves", json=record.write_move(move)).status_code == 200
        if chance.random() < 0.1:
            switches = ("large_card", "sorted_dice", "hide_totals")
            guest.post("/settings", data={chance.choice(switches): "on"})
        for phone, query in (
            (host, ""),
            (guest, ""),
            (host, chance.choice(["seat=2", "dice=22222"])),
        ):
            shown = phone.get(url, query_string=query, headers=PARTIAL).text
            kept, app.extensions["kept"] = app.extensions["kept"], Cache(0)
            assert shown == phone.get(url, query_string=query, headers=PARTIAL).text
            app.extensions["kept"] = kept
