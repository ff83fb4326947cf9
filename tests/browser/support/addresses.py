"""A device with games of every kind, and the address of each page and dialog that it can open."""

from tests.coach.plays import self_play
from tests.support.cards import grandmas
from tests.support.scorebook import dated, over
from tests.support.stories import ADA, BLEDAR, finish, play, table, write
from yahtzee import Adjust, Score, Total, ids, record
from yahtzee.moves import Configure
from yahtzee.rules import RULES, codes, find

PAGES = (
    "/ /menu /cards /history /history/add /history/add?whole=1 /records /records/player?name=ada "
    "/seasons /seasons/new /data /data/delete /settings /dice /join /tv /receive /nowhere "
    "/records/accuracy?name=ada&rules=classic /records/practice?name=ada"
)
EDITOR = "main boxes add joker turn preview box:full_house box:ones"
OF_A_GAME = (
    "/menu /joker /scratching /out_of_turn?seat=1 /describing /deleting /dice?seat=0 /extra "
    "/box?place=main.sixes /box?place=main.yahtzee /number?place=main.sixes /join /log /overview "
    "/players /print /send ?seat=1 /hint?dice=33355 /confirm?seat=1&place=main.ones&points=3"
)


def store(client, game, **fields):
    return client.post("/api/games", json=record.write(game) | fields).json["url"]


def cards(client):
    """Each card with its fullest tray: of real dice, and after a roll."""
    for rules in (*RULES.values(), find(grandmas())):
        box = rules.joker.box if rules.joker else rules.boxes[0].id
        game = table(rules, virtual_dice=False).play(
            Score(ADA, box, rules.columns[-1].id, 0, rolls=1)
        )
        yield rules, store(client, game)
        rolled = game.play(Configure(virtual_dice=True))
        yield rules, store(client, rolled.play(rolled.roll(ADA, seed="a")))


def pages(client):
    first = over({"Ada": 20, "Bledar": 18})
    store(client, first)
    evening = {"earlier": [first.id], "games": 2}
    last = store(client, finish(table(players=2).play(Adjust(ADA, 5))), evening=evening)
    coached = play(table("official", 3), Configure(coach=True), Adjust(BLEDAR, -5))
    playing = store(
        client, play(write(coached, yahtzee=50), *(Score(n, "ones", points=0) for n in (1, 2)))
    )
    reviewed = store(client, dated(self_play("classic", 1, "easy", "good")))
    season = f"/seasons/{ids.fresh()}"
    client.post(season, data={"name": "Ours", "counts": "places"})
    return [
        *PAGES.split(),
        *(f"/house-rules?card=official&do=go:{page}" for page in EDITOR.split()),
        *(f"/rules/{rules}" for rules in (*RULES, codes.encode(find(grandmas())))),
        *(playing + page for page in OF_A_GAME.split()),
        *(last + page for page in ("", "/share", "/overview", "/evening", "/evening/send")),
        *(reviewed + page for page in ("", "/review")),
        *(season + page for page in ("", "/edit", "/delete")),
        store(client, table().play(Total(ADA, 200))) + "/totals",
        store(client, table("yamb")) + "/announcing",
        store(client, table("generala")) + "/box?place=main.yahtzee",
    ]
