"""Sending games to a phone that uses another server, or none."""

import html
import json
import quopri
import re
import textwrap
from urllib.parse import quote

import pytest

from tests.merge.test_identity import START, again, counted
from tests.support.cards import grandmas
from tests.support.scorebook import dated, over
from tests.support.stories import table, write
from tests.web.visitor import Visitor
from yahtzee import Game, limits, record
from yahtzee.exchange import links
from yahtzee.offline.app import create_engine_app
from yahtzee.rules import codes, find
from yahtzee.store.memory import MemoryStore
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


def at_one_table(names=("Ada", "Ben")):
    """Each phone keeps one card of two boxes. The first is the host's."""
    host, *guests = phones = [phone() for _ in names]
    rules = {"boxes": [{"id": "ones", "face": 1}, {"id": "chance", "ways": [{"sum": "all"}]}]}
    url = host.client.post("/api/games", json=record.write(Game.new(rules, names))).json["url"]
    invitation = link_to(host, url)
    host.press(names[0])
    host.open(url)
    for guest, name in zip(guests, names[1:], strict=True):
        receive(guest, invitation, name)
    return url, phones


def fill(player, chance):
    player.write("ones", 1)
    return player.write("chance", chance)


def scan(player, url, page):
    return player.open(
        f"{url}/collect", "POST", data={"parcel": page.one(id="codes")["data-codes"]}
    )


def rows(page):
    return [each.text for each in page.elements if each.tag == "li" and each["class"]]


def test_a_guest_sees_the_others_as_kept_elsewhere_and_its_own_turns():
    _, (_, ben) = at_one_table()
    page = ben.write("ones", 3)
    assert ("Last turn" in page.text, "Your turn" in page.text) == (True, True)
    assert (page.all(data_total=0), "Ada on another phone" in page.text) == ([], True)


def test_the_host_collects_the_cards_and_each_guest_scans_the_result_once():
    url, (host, ben, cy) = at_one_table(("Ada", "Ben", "Cy"))
    fill(host, 10)
    page = scan(host, url, fill(ben, 20))
    assert rows(page) == ["Ada This phone 11", "Ben 21", "Cy Waiting Type the total"]
    assert "Cards in: 2 of 3" in page.text
    assert "nothing new" in scan(host, url, ben.page).text
    result = scan(host, url, fill(cy, 30))
    assert "All cards are in" in result.text
    assert [scan(guest, url, result).totals for guest in (ben, cy)] == [[11, 21, 31]] * 2


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_total_is_typed_for_a_dead_phone_after_a_question_if_its_card_is_begun(has_begun):
    url, (host, ben) = at_one_table()
    fill(host, 10)
    if has_begun:
        ben.write("ones", 2)
        receive(host, link_to(ben, url))
    host.open(f"{url}/collect")
    assert ("Set it aside" in host.press("Type the total").text) == has_begun
    assert host.press(data_action="confirm", typed={"total": "25"}).totals == [11, 25]


def test_another_games_code_is_shown_before_anything_is_stored():
    url, (host, _) = at_one_table()
    stranger = phone()
    page = stranger.open(f"{stranger.start(('Eve', 'Flo')).path}/send")
    assert "Who are you?" in scan(host, url, page).text
    assert "Eve" not in host.open("/history").text


def test_a_wrong_tap_on_who_are_you_can_be_changed():
    host, guest = phone(), phone()
    url = host.start(("Ada", "Ben", "Cy")).path
    receive(guest, link_to(host, url), "Ben")
    guest.open(f"{url}?seat=2")
    assert guest.press("No, I am Cy").one(data_owner=2).text == "Cy"
    guest.open(f"{url}/send")
    guest.press("Ada")
    assert guest.open(url).one(data_owner=0).text == "Ada"


@pytest.mark.parametrize(("answer", "games"), [("One game", 1), ("Two games", 2)])
def test_where_it_is_in_doubt_whether_two_records_are_one_game_it_asks(answer, games):
    ours, theirs = phone(), record.dumps(counted(again(), 2, 3))
    receive(ours, record.dumps(counted(START, 1, 2)))
    assert not preview(ours, theirs).all(data_action="confirm")
    ours.press(answer)
    ours.press(data_action="confirm")
    assert len(ours.client.get("/data/export.json").json["games"]) == games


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
    parts, guest = season_of(3).one(id="codes")["data-codes"].split(), phone()
    assert f"This is 1 of {len(parts)} codes" in preview(guest, parts[0]).text
    assert "Ada leads by 3 after 3 games" in receive(guest, " ".join(parts[::-1] + parts)).text
    assert max(map(len, parts)) <= 300


def test_what_is_too_much_for_codes_goes_as_a_link_and_then_as_a_file():
    text = season_of(50).text
    assert "too much for codes" in text
    assert text.index("Save as a file") < text.index("The file is safer") < text.index("Copy")
    page = season_of(110)
    assert ("too much for a link" in page.text, len(page.all("Save as a file"))) == (True, 1)


def seasons_of(visitor):
    kept = visitor.client.get("/data/export.json").json["settings"].get("seasons", [])
    return {each["id"]: json.loads(each["content"])["name"] for each in kept if each["content"]}


def with_seasons(*items):
    seasons = [
        {"id": key, "changed": changed, "content": name and json.dumps({"name": name})}
        for key, changed, name in items
    ]
    return json.dumps({"format": 1, "settings": {"seasons": seasons}, "games": []})


def test_a_link_neither_deletes_nor_evicts_seasons_and_shows_what_it_replaces():
    ours, first, second = phone(), "a" * 22, "b" * 22
    receive(ours, with_seasons((first, "2020-01-01", "Ours")))
    receive(ours, with_seasons((first, "2021-01-01", ""), (second, "2020-01-01", "Theirs")))
    assert seasons_of(ours) == {first: "Ours", second: "Theirs"}
    crowd = with_seasons(*((f"{n:022}", "2022-01-01", "More") for n in range(200)))
    assert "at most 50 seasons" in preview(ours, crowd).text
    assert "your season “Ours”" in preview(ours, with_seasons((first, "2021-01-01", "New"))).text


@pytest.mark.parametrize("changed", ["8999-12-31T23:59:59.999999", "9000-01-01T00:00:00+00:00"])
def test_a_season_from_the_far_future_leaves_the_backup_readable(changed):
    ours = phone()
    receive(ours, with_seasons(("a" * 22, changed, "Late")))
    ours.open("/seasons/new")
    ours.press("Save", typed={"name": "Ours", "first": "", "last": ""})
    other = phone()
    receive(other, ours.client.get("/data/export.json").text)
    assert sorted(seasons_of(other).values()) == ["Late", "Ours"]


def lines(link, between):
    return between.join(textwrap.wrap(link, 70, break_on_hyphens=False))


MESSAGES = {
    "quoted": lambda link: f"Here it is:\n> {lines(link, chr(10) + '> ')}. Bye",
    "in brackets": lambda link: f"“<{link}>”, she wrote",
    "by a link checker": lambda link: f"https://check.example/?url={quote(link, safe='')}&x=1",
    "encoded twice": lambda link: quote(quote(link, safe=""), safe=""),
    "quoted-printable": lambda link: quopri.encodestring(link.encode()).decode(),
    "html": lambda link: lines(html.escape(link), "<wbr>"),
    "unseen breaks": lambda link: lines(link, "\u200b\u00ad"),
    "markdown": lambda link: link.replace("_", "\\_"),
}


@pytest.mark.parametrize("wrap", MESSAGES.values(), ids=MESSAGES)
def test_a_link_is_read_however_a_message_has_wrapped_it(wrap):
    link = season_of(1).one(id="parcel-link")["value"]
    card = f"https://host.example/?card={codes.encode(find(grandmas()))}"
    assert max(map(len, re.findall(r"[\w-]+", f"{link} {card}"))) < 300
    assert "Season: Ours" in preview(phone(), wrap(link)).text
    assert "Grandma’s Yahtzee" in preview(phone(), wrap(card)).text


def test_a_link_that_is_cut_off_says_so():
    host = phone()
    link = link_to(host, host.start().path)
    for broken in (link[:100], link[:60] + link[70:]):
        assert "cut off" in preview(phone(), broken).text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Hello", "This holds no game"),
        ('{"format": 1, "games": []}', "This holds no game"),
        ("&".join(links.parts(" " * (limits.PARCEL_BYTES + 9))), "limit of 8 MB"),
    ],
    ids=["words", "no games", "too large"],
)
def test_what_is_no_parcel_is_refused(text, message):
    assert message in preview(phone(), text).text
