"""How names are ordered, numbers rounded and dates shown, and what is left out."""

from datetime import UTC, datetime, timedelta

import pytest
from flask import render_template_string

from tests.support.scorebook import over
from tests.web.visitor import Visitor
from yahtzee import record, rounding
from yahtzee.rules import RULES
from yahtzee.web import languages
from yahtzee.web.alphabet import LETTERS, sort_key


def keep_game(client, names, chance=20, date="2030-01-31T19:30:00+01:00"):
    """A finished game on the client's list, in which only Chance scored."""
    moves = [
        {"type": "score", "player": seat, "box": box.id, "points": chance * (box.id == "chance")}
        for box in RULES["classic"].boxes
        for seat in range(len(names))
    ]
    players = [{"name": name} for name in names]
    game = {"format": 1, "rules": "classic", "date": date, "players": players, "moves": moves}
    url = client.post("/api/games", json=game).json["url"]
    client.post(f"{url}/join", data={"seat": ""})


@pytest.mark.parametrize(
    ("language", "ordered"),
    [
        ("en", "Ada-2 Ada-10 besa Çelik Cora Dhurata Dritë Émile Eva Łukasz Zana 李"),
        ("it", "Nicola Nicolo Nicolò Nicolosi Òscar Ottavia"),
        ("sq", "Besa Cora Çelik Dritë Dhurata Eva Ëndrit Luan Llazar Sokol Shpresa Zana Zhani"),
    ],
)
def test_names_sort_as_the_language_sorts_them(language, ordered):
    names = ordered.split()
    backwards = names[::-1]
    letters = languages.catalog(language).pgettext(LETTERS.context, LETTERS)
    assert sorted(backwards, key=lambda name: sort_key(name, letters)) == names


@pytest.mark.parametrize("address", ["/history", "/records", "/records/player?name=Ada"])
def test_lists_of_people_are_in_the_alphabets_order(client, address):
    keep_game(client, ["Ada", "Zana", "Çelik", "Besa"])
    text = Visitor(client).open(address).text
    assert text.index("Besa") < text.index("Çelik") < text.index("Zana")


@pytest.mark.parametrize(
    ("number", "places", "rounded"),
    [(12.5, 0, 13), (0.25, 1, 0.3), (2.675, 2, 2.68), (100 * 0.285, 0, 29), (-0.25, 1, -0.3)],
)
def test_halves_round_up(number, places, rounded):
    assert rounding.half_up(number, places) == rounded


def test_halves_round_up_in_templates(app):
    with app.test_request_context():
        assert render_template_string("{{ 12.5|round|int }} {{ 20.25|decimal }}") == "13 20.3"


def test_a_date_in_utc_is_shown_as_the_phones_day(client):
    keep_game(client, ["Ada"], date="2030-01-31T23:30:00+00:00")
    client.set_cookie("yahtzee_offset", "60")
    assert "Feb 1, 2030" in client.get("/history").text
    assert "2030-02-01 00:30" in client.get("/data/results.csv").text


def test_a_game_keeps_the_day_of_the_phone_that_began_it(client):
    keep_game(client, ["Ada"], date="2030-01-31T23:30:00-05:00")
    client.set_cookie("yahtzee_offset", "60")
    assert "Jan 31, 2030" in client.get("/history").text


@pytest.mark.parametrize("minutes", [-720, 840])
def test_a_backup_is_named_after_the_phones_day(client, minutes):
    client.set_cookie("yahtzee_offset", str(minutes))
    today = (datetime.now(UTC) + timedelta(minutes=minutes)).date()
    assert str(today) in client.get("/data/export.json").headers["Content-Disposition"]


def test_one_solo_game_gives_no_chart_and_no_streak(client):
    keep_game(client, ["Ada"])
    page = client.get("/records/player?name=Ada").text
    assert "Totals over time" not in page
    assert "streak" not in page

    keep_game(client, ["Ada", "Ben"])
    page = client.get("/records/player?name=Ada").text
    assert "Totals over time" in page
    assert "Longest streak" in page


@pytest.mark.parametrize(
    ("card", "word"),
    [("kniffel", "Kniffel"), ("maxi_yatzy", "Maxi Yatzy"), ("official", "Yahtzees")],
)
def test_the_figures_count_all_dice_alike_in_the_cards_own_word(client, card, word):
    visitor = Visitor(client)
    client.post("/api/games", json=record.write(over({"Ada": 20}, rules=card)))
    page = visitor.open("/records/player?name=ada", headers={"Accept-Language": "de"})
    assert [each.text for each in page.elements if each.tag == "dt"][5] == word
