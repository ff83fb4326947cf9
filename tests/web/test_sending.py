"""Sending games to a phone that uses another server, or none."""

import pytest

from tests.support.cards import grandmas
from tests.support.scorebook import dated, over
from tests.support.stories import table, write
from tests.web.visitor import Visitor
from yahtzee import limits, record
from yahtzee.offline.app import create_engine_app
from yahtzee.store.memory import MemoryStore
from yahtzee.store.sending import links
from yahtzee.web.context import Settings


def phone():
    return Visitor(create_engine_app(MemoryStore(), Settings(role="site")).test_client())


def link_to(visitor, address):
    return visitor.open(f"{address}/send").one(id="parcel-link")["value"]


def preview(visitor, text):
    visitor.open("/receive")
    return visitor.press("Open", typed={"parcel": text})


def receive(visitor, text, choice=None):
    preview(visitor, text)
    return visitor.press(choice) if choice else visitor.press(data_action="confirm")


def test_guests_keep_their_own_cards_and_all_end_with_the_same_game():
    host, ben, late = phone(), phone(), phone()
    url = host.start().path
    invitation = link_to(host, url)
    host.press("Ada")
    receive(ben, invitation, "Ben")
    preview(late, invitation)
    late.press("Join", typed={"name": "Cy"})
    host.open(url)
    for player, points in ((host, 10), (ben, 20), (late, 30)):
        assert "Turn 2 of 14" in player.write("chance", points).text
    for guest in (ben, late, ben):
        receive(host, link_to(guest, url))
    for guest in (ben, late):
        assert receive(guest, link_to(host, url)).totals == [10, 20, 30]
    assert "Already here" in preview(ben, link_to(late, url)).text
    assert late.open(url).one(data_owner=2).text == "Cy"


def test_the_later_of_two_scores_is_shown_as_refused_on_its_own_phone_too():
    host, guest = phone(), phone()
    url = host.start().path
    receive(guest, link_to(host, url))
    guest.write("chance", 20)
    host.open(url)
    host.write("chance", 10)
    hosts, guests = link_to(host, url), link_to(guest, url)
    for player, link in ((host, guests), (guest, hosts)):
        assert "Ada: Chance 10. Chance is already filled." in receive(player, link).text
        assert player.press("Continue").totals == [20, 0]


def test_a_preview_stores_nothing_and_a_server_takes_a_house_card_from_a_file(client):
    sender, game = phone(), dated(write(table(grandmas()), evens=18))
    sender.client.post("/api/games", json=record.write(game))
    file = sender.client.get(f"/games/{game.id}/send?file=1").text
    visitor = Visitor(client)
    assert "Ada 18 Grandma’s Yahtzee" in preview(visitor, "\ufeff" + file).text
    assert client.get(f"/api/games/{game.id}").status_code == 404
    assert visitor.press(data_action="confirm").totals == [18]


def season_of(count):
    sender = phone()
    for day in range(count):
        sender.client.post("/api/games", json=record.write(over({"Ada": 20, "Ben": 10}, day + 1)))
    sender.open("/seasons/new")
    sender.press("Save", typed={"name": "Ours", "first": "", "last": ""})
    return sender.press("Send")


def test_a_season_goes_as_several_codes_in_any_order():
    codes, guest = season_of(3).one(id="codes")["data-codes"].split(), phone()
    assert f"This is 1 of {len(codes)} codes" in preview(guest, codes[0]).text
    assert "Ada leads by 3 after 3 games" in receive(guest, " ".join(codes[::-1] + codes)).text


def test_what_is_too_much_for_codes_goes_as_a_link_and_then_as_a_file():
    assert "too much for codes" in season_of(30).text
    page = season_of(110)
    assert ("too much for a link" in page.text, len(page.all("Save as a file"))) == (True, 1)


def test_a_link_that_mail_has_wrapped_is_read_and_one_that_is_cut_off_says_so():
    host = phone()
    link = link_to(host, host.start().path)
    wrapped = "\n> ".join(link[at : at + 70] for at in range(0, len(link), 70))
    assert "Who are you?" in preview(phone(), f"Here it is: {wrapped}. Bye").text
    for broken in (link[:-20], link[:60] + link[70:]):
        assert "cut off" in preview(phone(), broken).text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Hello", "This holds no game"),
        ('{"format": 1, "games": []}', "This holds no game"),
        (links.fragments(links.pack(" " * (limits.PARCEL_BYTES + 9)))[0], "limit of 8 MB"),
    ],
    ids=["words", "no games", "too large"],
)
def test_what_is_no_parcel_is_refused(text, message):
    assert message in preview(phone(), text).text
