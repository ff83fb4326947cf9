"""A house card is one card through its edits."""

import html
import json
from urllib.parse import urlsplit

import pytest

from tests.support.cards import house
from tests.support.scorebook import over
from tests.web.visitor import Visitor
from yahtzee import record, rules
from yahtzee.rules import codes

SMITH = house(name="Smith family", bonus={"at": 63, "points": 40})
RICHER = SMITH | {"bonus": {"at": 63, "points": 50}}


@pytest.fixture
def family(client):
    visitor = Visitor(client)
    keep(visitor)
    return visitor


def code(card):
    return codes.encode(rules.find(card))


def keep(visitor, card=SMITH):
    visitor.open(f"/?card={code(card)}")
    return visitor.press("Keep this card")


def played(visitor, card=SMITH, day=1):
    game = over({"Ada": 20, "Ben": 10}, day, card)
    return visitor.client.post("/api/games", json=record.write(game)).json["url"]


def own_rules(visitor, name="Smith family"):
    visitor.open("/cards")
    return visitor.press(f"Rules of {name}")


def edit(visitor, called="Smith family", **typed):
    own_rules(visitor, called)
    visitor.press("Edit")
    visitor.press("Save and play", typed)


def own_cards(visitor):
    rows = visitor.open("/cards").all(**{"class": "row"})
    return [each.text for each in rows if codes.is_packed(each["value"])]


def rules_of(visitor, game):
    return visitor.client.get(f"/api{game}").json["record"]["rules"]


def tabs(visitor):
    page = visitor.open("/records")
    several = [each for each in page.elements if (each["id"] or "").startswith("tab-")]
    return [each.text for each in several or page.all(**{"class": "only-card"})]


@pytest.mark.parametrize("name", ["Smith family", "Renamed"])
def test_the_next_game_follows_an_edit_and_the_played_one_stays(family, name):
    game = played(family)
    edit(family, bonus_points="45")
    edit(family, bonus_points="50", name=name)
    assert "bonus 50" in family.open("/").one(id="change-card").text
    assert own_cards(family) == [f"{name} Official · bonus 50 from 63"]
    family.open(game)
    assert rules_of(family, family.press("Rematch").path) == RICHER | {"name": name}
    assert rules_of(family, game) == SMITH


def test_a_friends_card_of_the_same_name_is_not_swapped_for_ones_own(family):
    game = over({"Ada": 20, "Ben": 10}, 40_000, RICHER)
    family.open(family.client.post("/api/games", json=record.write(game)).json["url"])
    assert rules_of(family, family.press("Rematch").path) == RICHER


def test_a_card_that_was_edited_before_versions_were_kept_is_known_by_its_name(client):
    family = Visitor(client)
    game = played(family)
    client.post("/seasons/" + "s" * 22, data={"name": "S", "rules": rules.find(SMITH).id})
    keep(family, RICHER)
    family.open(game)
    assert rules_of(family, family.press("Rematch").path) == RICHER
    played(family, RICHER, 2)
    assert "after 2 games" in family.open("/seasons/" + "s" * 22).text


def test_records_label_earlier_rules_by_their_dates_and_what_differs(family):
    for day in (1, 3):
        played(family, day=day)
    edit(family, bonus_points="50", name="The Smiths")
    played(family, RICHER | {"name": "The Smiths"}, 9)
    earlier = "Jan 1, 2020 – Jan 3, 2020 · bonus 40 from 63"
    assert tabs(family) == ["The Smiths", f"The Smiths {earlier}"]
    assert f"The Smiths · {earlier}" in family.open("/history").text


def moved(card):
    return card | {"boxes": [*card["boxes"][:6], *reversed(card["boxes"][6:])]}


def test_moving_a_box_keeps_the_records_box_by_box(family):
    played(family)
    played(family, moved(SMITH), 2)
    assert tabs(family) == ["Smith family"]
    for card in (SMITH, moved(SMITH)):
        page = family.open(f"/records/player?name=ada&rules={rules.find(card).id}")
        assert ("Games 2" in page.text, "Chance 20.0 0%" in page.text) == (True, True)
        assert family.open(f"/history?rules={rules.find(card).id}").text.count("Ada 20") == 2


def test_moving_a_box_in_a_column_with_an_order_makes_other_rules(family):
    ordered = {"name": "Ours", "columns": [{"id": "down", "order": "down"}]}
    boxes = [{"id": box, "ways": [{"sum": "all"}]} for box in ("chance", "maximum")]
    for day, order in enumerate((boxes, boxes[::-1]), 1):
        game = {"format": 1, "rules": ordered | {"boxes": order}, "players": [{"name": "Ada"}]}
        game |= {"date": f"2020-01-0{day}T12:00:00+01:00"}
        game["moves"] = [{"type": "total", "player": 0, "points": 9}]
        family.client.post("/api/games", json=game)
    assert tabs(family) == ["Ours", "Ours Jan 1, 2020 · boxes in another order"]


@pytest.mark.parametrize("first", [SMITH, house(name="Smith family")], ids=["own", "like a preset"])
def test_a_season_goes_on_counting_its_card(client, first):
    family = Visitor(client)
    keep(family, first)
    played(family, first)
    played(family, "official", 2)
    form = family.open("/seasons/new")
    [tick] = [each for each in form.all(**{"class": "choice"}) if each.text == "Smith family"]
    value = form.elements[form.elements.index(tick) + 1]["value"]
    season = family.press("Save", {"first": "", "last": "", "rules": value}).path
    edit(family, bonus_points="50", name="Renamed")
    played(family, RICHER | {"name": "Renamed"}, 3)
    assert "after 2 games" in family.open(season).text
    family.press("Change")
    assert "after 2 games" in family.press("Save").text
    own_rules(family, "Renamed")
    family.press("Delete")
    family.press("Delete")
    assert "after 2 games" in family.open(season).text


def test_a_sent_season_counts_every_version_on_a_phone_without_the_card(app, family):
    played(family)
    season = "/seasons/" + "s" * 22
    family.client.post(season, data={"name": "S", "rules": rules.find(SMITH).id})
    edit(family, bonus_points="50", name="Renamed")
    played(family, RICHER | {"name": "Renamed"}, 2)
    relative = Visitor(app.test_client())
    parcel = family.client.get(f"{season}/send?file").text
    assert relative.client.post("/sync/backup", data=parcel).status_code == 200
    assert "after 2 games" in relative.open(season).text


@pytest.mark.parametrize("way", ["opened", "pasted", "mailed"])
def test_a_relatives_copy_follows_the_new_link(app, family, way):
    relative = Visitor(app.test_client())
    keep(relative)
    edit(family, bonus_points="50", name="Renamed")
    link = own_rules(family, "Renamed").one(id="card-link")["value"]
    message = link if way == "pasted" else f"Look: <{html.escape(link).replace('=', '=3D')}>"
    if way == "opened":
        page = relative.open(f"/?{urlsplit(link).query}")
    else:
        page = relative.open("/", query_string={"card": message})
    assert "This differs from your “Smith family”: bonus 50 from 63." in page.text
    relative.press("Keep this card")
    assert own_cards(relative) == ["Renamed Official · bonus 50 from 63"]
    page = relative.open(f"/?card={code(SMITH)}")
    assert "earlier rules of “Renamed”: bonus 40 from 63." in page.text
    relative.press("Go back to these")
    assert own_cards(relative) == ["Smith family Official · bonus 40 from 63"]


def test_two_cards_of_one_name_can_both_be_kept(family):
    family.open(f"/?card={code(RICHER)}")
    family.press("Keep both")
    assert [each.partition(" Official")[0] for each in own_cards(family)] == [
        "Smith family 2",
        "Smith family",
    ]


def test_an_edit_on_an_older_phone_is_followed_too(family):
    game, older = played(family), {"Yahtzee-Sync": "3"}
    profile = json.loads(family.client.get("/sync", headers=older).json["profile"])
    renamed = RICHER | {"name": "Renamed"}
    changed = profile["cards"][0]["changed"].replace("+00:00", "-00:01")
    profile["cards"][0] |= {"content": json.dumps(renamed), "changed": changed}
    family.client.put("/sync/profile", json=profile, headers=older)
    family.open(game)
    assert rules_of(family, family.press("Rematch").path) == renamed


def columns(*names, **fields):
    listed = [{"id": f"c{at}", "name": name, **fields} for at, name in enumerate(names)]
    return house(columns=listed)


@pytest.mark.parametrize(
    ("card", "signs"),
    [
        ("triple", "×1 ×2 ×3"),
        ("yamb", "Free Ann."),
        (columns("Main", "Column 2", "Column 3"), "Main C2 C3"),
        (columns("Mother", "Mothball", "Dad"), "#1 #2 Dad"),
        (columns("Left", "Right", multiplier=2), "Left Rig."),
        (columns("Left", "Right", order="down"), "Left Rig."),
    ],
)
def test_the_full_card_tells_the_columns_and_the_players_apart(family, card, signs):
    game = {"format": 1, "rules": card, "players": [{"name": name} for name in "ABC"]}
    page = family.open(family.client.post("/api/games", json=game).json["url"] + "/print")
    heads = [each for each in page.elements if each.tag == "th" and each["title"]]
    shown = " ".join(each.text.removesuffix(each["title"]) for each in heads)
    assert shown.split() == signs.split() * 3
    count = len(rules.find(card).columns)
    cells = [each for each in page.elements if each.tag == "td"][2 : 2 + 3 * count]
    for row in (heads, cells):
        edges = [at for at, each in enumerate(row) if "edge" in (each["class"] or "")]
        assert edges == [0, count, 2 * count]
