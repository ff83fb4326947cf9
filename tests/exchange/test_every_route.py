"""Whichever way a game comes in, and into whichever store, the result is the same."""

import html
import io
import json
import random
import re

import pytest

import yahtzee
from tests.merge.test_identity import START as REMATCH
from tests.merge.test_identity import again, counted
from tests.support.scorebook import after, dated
from tests.support.stories import ADA, BLEDAR, finish, table
from tests.web.visitor import Page
from yahtzee import Roll, Score, Total, ids, record
from yahtzee.exchange import links
from yahtzee.moves import Abandon, Adjust, Join, Leave, Rename
from yahtzee.offline.app import create_engine_app
from yahtzee.record import protocols
from yahtzee.server.factory import create_server_app
from yahtzee.store.memory import MemoryStore
from yahtzee.web.context import Settings


def refused_in(answer):
    found = re.search('data-refused="([^"]*)"', answer.text)
    assert bool(found) == ("Yahtzee-Refused" in answer.headers)
    return json.loads(html.unescape(found[1])) if found else []


def by_sync(client, game):
    today = {"Yahtzee-Sync": str(protocols.CURRENT)}
    return client.put("/sync/games?new=1", json=record.write(game), headers=today).json["refused"]


def by_import(client, game):
    file = io.BytesIO(record.dumps(game).encode()), "game.json"
    return refused_in(client.post("/data/import", data={"file": file}))


def by_receive(client, game):
    link = "&".join(links.parts(record.dumps(game)))
    return refused_in(client.post("/receive/add", data={"parcel": link}))


class Device:
    def __init__(self, app, route):
        self.client, self.route = app.test_client(), route
        self.client.get("/")

    def take(self, *games):
        """What is then on the list of refused moves."""
        listed = {each["id"]: each for game in games for each in self.route(self.client, game)}
        self.refused = list(listed.values())
        return [each["text"] for each in self.refused]

    @property
    def games(self):
        return [record.read(each) for each in self.client.get("/data/export.json").json["games"]]

    @property
    def game(self):
        [game] = self.games
        return game

    def write_all(self):
        """As the scripts do, which join the offers of one group into one form."""
        pages = [Page(self.client.get(each["offer"])) for each in self.refused]
        [(action, label)] = {(page.elements[0]["action"], page.text) for page in pages}
        wanted = [page.one(name=None, type="hidden")["value"] for page in pages]
        for _ in range(2):
            assert (
                self.client.post(action, data={"wanted": wanted, "move": "tap"}).status_code == 303
            )
        assert {self.client.get(each["offer"]).status_code for each in self.refused} == {204}
        return label


def phone(route):
    return Device(create_engine_app(MemoryStore(), Settings(role="site")), route)


@pytest.fixture(params=[by_sync, by_import, by_receive])
def route(request):
    return request.param


@pytest.fixture(params=["phone", "sqlite", "postgresql"])
def device(request, route, tmp_path):
    if request.param == "phone":
        app = create_engine_app(MemoryStore(), Settings(role="site"))
    elif request.param == "sqlite":
        app = create_server_app(tmp_path / "games.sqlite3")
    else:
        app = create_server_app(request.getfixturevalue("postgres").new_database())
    yield Device(app, route)
    if "store" in app.extensions:
        app.extensions["store"].close()


START = dated(table(players=2))


def bens(**boxes):
    return [Score(BLEDAR, box, points=points) for box, points in boxes.items()]


def test_of_two_scores_in_one_box_the_same_one_holds_and_the_other_is_listed(device):
    ours = after(START, *bens(twos=4, ones=3))
    earlier = after(START, *bens(twos=2), time="2020-01-01T19:40:00+01:00")
    assert device.take(ours, earlier) == ["Bledar: Twos 2"]
    assert device.refused[0]["game"] == "Classic · Jan 1, 2020 · Ada, Bledar"
    assert device.game == ours == yahtzee.merge(ours, earlier).game


def test_records_of_one_length_with_one_last_move_are_not_taken_for_the_same(device):
    last = Score(ADA, "chance", points=20, id="last")
    one, other = (after(START, *moves, last) for moves in (bens(ones=3), bens(twos=4)))
    assert device.take(one, other) == []
    assert device.game.totals == [20, 7]


def test_a_scratch_is_not_lost_to_a_roll_that_was_made_for_its_player(device):
    rolled, scratched = after(START, Roll(BLEDAR, [6, 6, 6, 1, 2])), after(START, *bens(ones=0))
    on_bens_phone = yahtzee.merge(scratched, rolled).game
    refused = device.take(after(rolled, Score(BLEDAR, "sixes")), on_bens_phone, on_bens_phone)
    card = device.game.seats[BLEDAR].card
    assert (card.points[0], card.total, refused) in [(0, 18, []), (0, 0, ["Bledar: Sixes 18"])]


def test_two_rematches_with_a_turn_written_for_the_other_player_are_one_game(device):
    adas = counted(counted(REMATCH, 3, 3, 3), 2, seat=BLEDAR)
    assert device.take(adas, counted(again(), 2, 2, 2, seat=BLEDAR)) == []
    assert device.game.totals == [18, 12]


def test_two_games_under_one_id_stay_two_whichever_phone_moved_which(device):
    first, second = counted(REMATCH, 1, 2, 3), counted(again(), 2, 3, 4)
    moved = record.read({**record.write(first), "id": ids.following(first.id)})
    device.take(first, second, second, moved)
    assert sorted(game.totals for game in device.games) == [[14, 0], [20, 0]]


def test_a_latecomer_whom_both_added_and_one_renamed_is_one_person(device):
    theirs = after(START, Join(2, "Dee"), Rename(2, "Deirdre"))
    device.take(after(START, Join(2, "Dee"), *bens(ones=1, twos=2)), theirs, theirs)
    assert device.game.setup.names[2:] == ("Deirdre",)


def test_two_latecomers_of_one_name_keep_their_cards_apart(device):
    dee = Join(2, "Dee", id="hers")
    ours = after(START, dee, Score(2, "ones", points=1), *bens(ones=1, twos=2, threes=3))
    theirs = after(START, Join(2, "Dee"), Score(2, "sixes", points=30))
    theirs = after(theirs, Join(3, "Dee", id="hers"), Score(3, "twos", points=2))
    device.take(ours, theirs, theirs)
    assert device.game.totals[2:] == [3, 30]


@pytest.mark.parametrize(
    ("closing_move", "label", "total"),
    [
        (Leave(BLEDAR), "Bring Bledar back, and write the scores", 24),
        (Abandon(), "Resume the game, and write its scores", 24),
        (Total(BLEDAR, 200, aside=True), "Put Bledar’s card in place of the total", 24),
    ],
)
def test_scores_for_a_closed_card_are_listed_and_one_tap_writes_them_all(
    device, closing_move, label, total
):
    shared = after(START, *bens(chance=5))
    hosts = after(counted(shared, 1, 1, 1, 1), closing_move)
    fast_clock = after(shared, *bens(ones=3, twos=4, fours=12), time="2020-01-01T20:10:00+01:00")
    assert len(device.take(hosts, fast_clock, fast_clock)) == 3
    assert device.write_all() == label
    assert device.game.totals == [10, total]


def test_a_card_that_comes_late_keeps_its_columns_order_and_the_extra_points():
    start, host = dated(table("advanced", 2)), phone(by_receive)
    down = [Score(BLEDAR, box, "down", 0) for box in ("ones", "twos")]
    host.take(
        after(start, Total(BLEDAR, 900), Adjust(BLEDAR, 5), Adjust(ADA, 1)), after(start, *down)
    )
    host.refused.reverse()
    host.write_all()
    assert (host.game.seats[BLEDAR].card.filled, host.game.totals) == (2, [1, 5])


def test_three_full_cards_meet_in_any_order_of_exchange():
    start = dated(table(players=3))
    for seed in range(200):
        chance, copies = random.Random(seed), []
        for seat in range(3):
            card = finish(start.play(Score(seat, "yahtzee", points=50)), seat).moves
            copies.append(after(start, *card))
        steps = [(guest, 0) for guest in chance.sample([1, 2], 2)]
        steps += [(0, guest) for guest in chance.sample([1, 2], 2)]
        chance.shuffle(steps)
        for to, sender in [*steps, (0, 1), (0, 2), (1, 0), (2, 0)]:
            copies[to] = yahtzee.merge(copies[to], copies[sender]).game
        assert [copy.totals for copy in copies] == [[50] * 3] * 3


@pytest.mark.parametrize("way_in", [by_import, by_receive])
def test_a_phone_takes_the_longer_list_and_its_own_score_is_listed(way_in):
    host, longer = phone(way_in), after(START, *bens(twos=2, ones=3))
    assert host.take(after(START, *bens(twos=4)), longer) == ["Bledar: Twos 4"]
    assert host.game == longer
