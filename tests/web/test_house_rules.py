"""The chooser, the rules pages and the editor, as a browser without JavaScript uses them."""

import json
from urllib.parse import urlsplit

import pytest

from tests.support.cards import serbian
from tests.web.visitor import Visitor
from yahtzee import limits, rules
from yahtzee.record import protocols
from yahtzee.rules import codes

TODAY = {"Yahtzee-Sync": str(protocols.CURRENT)}
TINY = {"name": "=<b>Ones</b>", "boxes": [{"id": "chance", "ways": [{"sum": "all"}]}]}


@pytest.fixture
def visitor(client):
    return Visitor(client)


def edit(visitor, card="official"):
    visitor.open(f"/rules/{card}")
    return visitor.press("Make house rules")


def do(visitor, action, **typed):
    fields = {name.replace("__", "-"): value for name, value in typed.items()}
    control = visitor.page.all(value=action)[-1]
    return visitor.press(typed=fields, **{"value": action, "class": control["class"]})


def draft(visitor):
    return codes.decode(dict(visitor.page.fields(visitor.page.one(id="editor")))["card"])


def keep(visitor, definition=TINY):
    visitor.open(f"/?card={codes.encode(rules.find(definition))}")
    return visitor.press("Keep this card")


def saved(client):
    profile = json.loads(client.get("/sync", headers=TODAY).json["profile"])
    return [json.loads(card["content"]) for card in profile.get("cards", ()) if card["content"]]


def test_the_chooser_keeps_the_half_filled_form(visitor):
    typed = {"name": ["Ada", "Robo"], "computer": ["", "easy"], "first": "roll", "coach": "on"}
    page = visitor.choose("basic", typed)
    fields = list(page.fields(page.one(id="new-game")))
    wanted = [("name", "Ada"), ("name", "Robo"), ("computer", "easy"), ("first", "roll")]
    assert {*wanted, ("coach", "on"), ("rules", "basic"), ("dice", "virtual")} <= set(fields)


@pytest.mark.parametrize(
    ("tag", "card"),
    [("de-AT", "kniffel"), ("es-419", "generala"), ("hr", "yamb"), ("sv-FI", "yatzy")],
)
def test_a_new_phones_chooser_begins_with_its_languages_usual_card(visitor, tag, card):
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag
    home = visitor.open("/")
    assert ("rules", "classic") in home.fields(home.one(id="new-game"))
    assert visitor.press(id="change-card").all(**{"class": "row"})[0]["value"] == card


def test_own_cards_come_first_and_do_not_lengthen_the_opening_page(visitor):
    visitor.start(rules="yamb")
    before = len(visitor.open("/").html)
    keep(visitor)
    assert len(visitor.open("/").html) == before
    listed = [each.text for each in visitor.press(id="change-card").all(**{"class": "row"})]
    assert [text.split()[0] for text in listed[:3]] == [TINY["name"], "Yamb", "Official"]
    assert len(listed) == 13


@pytest.mark.parametrize("preset", rules.RULES)
def test_every_page_of_the_editor_leaves_a_preset_as_it_plays(visitor, preset):
    assert visitor.open(f"/rules/{preset}/print").status == 200
    edit(visitor, preset)
    for page in ("joker", "main", "turn", "main", "preview", "main", "boxes", "add", "boxes"):
        assert do(visitor, f"go:{page}").status == 200
    for box in rules.RULES[preset].boxes[5:]:
        do(visitor, f"go:box:{box.id}")
        assert do(visitor, "go:boxes").status == 200
    assert draft(visitor).id == preset


@pytest.mark.parametrize(
    ("preset", "said"),
    [
        ("kniffel", "the joker earns 50 extra"),
        ("maxi_yatzy", "4 of each face is just enough"),
        ("yamb_six", "last box has 5 rolls"),
        ("yamb", "(Max − Min) × Ones"),
        ("generala", "Generala with the first roll wins at once"),
        ("forced_yatzy", "Filled from the top"),
    ],
)
def test_a_rules_page_follows_the_definition(visitor, preset, said):
    assert said in visitor.open(f"/rules/{preset}").text


def test_the_common_changes_are_saved_played_and_offered_again(visitor, client):
    edit(visitor)
    typed = {"name": "Gran", "bonus_points": "50", "points-full_house": "30", "five_alike": "on"}
    assert (
        "Official · bonus 50 from 63 · Full house 30" in visitor.press("Save and play", typed).text
    )
    played = client.get(f"/api{visitor.start().path}").json["record"]["rules"]
    assert rules.score(played, "full_house", [4] * 5) == 30
    assert saved(client) == [played]
    assert visitor.open("/").one(id="change-card").text.startswith("Gran")


def test_a_box_and_a_column_of_ones_own(visitor):
    edit(visitor, "basic")
    do(visitor, "go:add")
    do(visitor, "invent_box:ways")
    do(visitor, "add_way", name="Evens", pattern__0="faces", faces__0="2-4-6", points__0="7")
    do(visitor, "go:boxes", needs="ones", first_roll="5", wins="on")
    do(visitor, "raise_box:own_1")
    do(visitor, "go:main")
    do(visitor, "go:turn")
    do(visitor, "add_column", dice="6", counted="5", rolls="4", saves_rolls="on")
    do(visitor, "go:main", order__own_1="up", multiplier__own_1="2")
    card = draft(visitor)
    assert card.definition()["boxes"][-2] == {
        **{"id": "own_1", "name": "Evens", "needs": "ones", "first_roll": 5, "wins": True},
        "ways": [{"faces": [2, 4, 6], "points": 7, "sum": "all"}, {"groups": [5], "points": 10}],
    }
    assert (card.dice, card.counted, card.rolls, card.saves_rolls) == (6, 5, 4, True)
    assert (card.columns[1].order, card.columns[1].multiplier) == ("up", 2)


@pytest.mark.parametrize(
    ("preset", "box", "said"),
    [
        ("official", "yahtzee", "The joker does not go with this change"),
        ("classic", "yahtzee", "“2nd Yahtzee” no longer depends"),
        ("yamb", "ones", "The difference has lost one of its boxes"),
    ],
)
def test_removing_a_box_drops_what_named_it_and_says_so(visitor, preset, box, said):
    edit(visitor, preset)
    do(visitor, "go:boxes")
    assert said in do(visitor, f"remove_box:{box}").text


def test_fewer_dice_keep_the_yatzy_and_drop_what_cannot_be_rolled(visitor):
    edit(visitor, "maxi_yatzy")
    do(visitor, "go:turn")
    assert "Three pairs, Full straight, Villa, Tower." in do(visitor, "go:main", dice="5").text
    assert rules.score(draft(visitor), "yahtzee", [2] * 5) == 100


@pytest.mark.parametrize(
    ("points", "said"), [("0", "No dice could score in “Full house”"), ("1000", "from 0 to 999")]
)
def test_a_mistake_is_explained_and_what_was_typed_stays(visitor, client, points, said):
    edit(visitor)
    page = visitor.press("Save and play", {"name": "Gran", "points-full_house": points})
    assert (page.status, page.one(id="name")["value"], saved(client)) == (400, "Gran", [])
    assert said in page.text
    visitor.press("Save and play", {"points-full_house": "30"})
    assert saved(client)[0]["name"] == "Gran"


def test_a_link_brings_the_card_and_a_cut_one_says_so(app, visitor):
    link = keep(visitor).one(id="card-link")["value"]
    friend, query = Visitor(app.test_client()), urlsplit(link).query
    assert TINY["name"] in friend.open("/", query_string={"card": link}).text
    for length in range(6, len(query), 7):
        assert "cut off" in friend.open(f"/?{query[:length]}").text


def test_a_guest_keeps_the_hosts_card(visitor, client):
    record = {"format": 1, "rules": TINY, "players": [{"name": "Ada"}]}
    visitor.open(urlsplit(client.post("/api/games", json=record).json["url"]).path)
    assert "This card is among yours" in visitor.from_menu("Keep this card").text
    assert saved(client) == [TINY]


def test_renaming_keeps_the_records_and_deleting_keeps_the_game(visitor, client):
    keep(visitor)
    visitor.press("Play this card")
    game = visitor.start(["Ada"]).path
    visitor.write("chance", 20)
    for address in ("/history", "/records", "/records/player?name=ada"):
        assert TINY["name"] in visitor.open(address).text
    assert f"'{TINY['name']}" in client.get("/data/results.csv").text
    address = f"/rules/{codes.encode(rules.find(TINY))}"
    visitor.open(address)
    visitor.press("Edit")
    visitor.press("Save and play", {"name": "Quick"})
    assert "Quick" in visitor.open("/records").text
    visitor.open("/cards")
    visitor.press("Rules of Quick")
    visitor.press("Delete")
    visitor.press("Delete")
    assert saved(client) == []
    assert client.get(f"/api{game}").json["record"]["rules"] == TINY


def test_the_first_release_neither_gets_nor_wipes_the_cards(visitor, client):
    keep(visitor)
    assert "cards" not in client.get("/sync").json["profile"]
    assert "cards" not in client.put("/sync/profile", json={"theme": "dark"}).json["profile"]
    assert saved(client) == [TINY]


def test_cards_made_apart_both_survive_and_a_deleted_one_stays_away(app, visitor, client):
    other = app.test_client()
    keep(Visitor(other), {**TINY, "name": "Other"})
    theirs = other.get("/sync", headers=TODAY).json["profile"]
    keep(visitor)
    stale = client.put("/sync/profile", data=theirs, headers=TODAY).json["profile"]
    assert len(saved(client)) == 2
    visitor.press("Delete")
    visitor.press("Delete")
    client.put("/sync/profile", data=stale, headers=TODAY)
    backup = {"format": 1, "settings": json.loads(stale), "games": []}
    assert client.post("/sync/backup", json=backup).status_code == 200
    assert [card["name"] for card in saved(client)] == ["Other"]
    fresh = app.test_client()
    fresh.post("/sync/backup", json=backup)
    assert len(saved(fresh)) == 2


def test_one_card_too_many_is_refused_and_the_draft_stays(visitor, monkeypatch):
    monkeypatch.setattr(limits, "HOUSE_CARDS", 1)
    keep(visitor)
    edit(visitor)
    page = visitor.press("Save and play", {"name": "Second"})
    assert "at most 1 house card." in page.text
    assert draft(visitor).name == "Second"


def test_yambs_rules_lead_to_a_straight_that_pays_by_the_roll(visitor):
    visitor.open("/rules/yamb")
    page = visitor.press("Pay the straight 66, 56 or 46, by the roll")
    steppers = ("points-0", "first_roll", "roll-2", "roll-3")
    assert [page.one(id=each)["value"] for each in steppers] == ["46", "20", "10", "0"]
    do(visitor, "go:boxes")
    do(visitor, "go:main")
    assert "Yamb · Straight 66/56/46" in visitor.press("Save and play").text
    visitor.start()
    picker = visitor.press(data_box="straight", data_column="free")
    offered = [each.text for each in picker.elements if each["data-points"]]
    assert offered == ["0 Scratch", "46", "56 2nd roll", "66 1st roll"]
    assert "With the second roll, 10 more." in picker.text
    assert visitor.press(data_points=56).totals == [56, 0]
    visitor.press("Enter dice")
    visitor.press("1", typed={"rolls": "2"})
    for face in "2345":
        visitor.press(face)
    assert visitor.press(data_box="straight", data_column="free").totals == [56, 56]


def test_saving_rolls_keeps_only_the_first_rolls_points_and_says_so(visitor):
    edit(visitor, codes.encode(rules.find(serbian())))
    do(visitor, "go:turn")
    assert "only for the first roll" in do(visitor, "go:main", saves_rolls="on").text
    assert draft(visitor).box("straight").values == (0, 46, 66)


def test_the_first_pages_arrow_asks_before_it_drops_a_change(visitor):
    edit(visitor)
    do(visitor, "go:turn")
    do(visitor, "go:main")
    assert visitor.press("Back").path == "/cards"
    edit(visitor)
    page = visitor.press("Back", {"name": "Gran", "bonus_at": "many"})
    assert ("not saved yet" in page.text, page.one(id="name")["value"]) == (True, "Gran")
    assert "not saved yet" not in visitor.press("Keep editing", {"bonus_at": "63"}).text
    visitor.press("Back")
    assert visitor.press("Discard them").path == "/cards"


@pytest.mark.parametrize(("at", "is_warned"), [("105", False), ("106", True)])
def test_a_bonus_out_of_reach_is_saved_only_after_a_warning(visitor, client, at, is_warned):
    edit(visitor)
    page = visitor.press("Save and play", {"bonus_at": at})
    if is_warned:
        assert ("it needs 106, and the upper boxes hold 105" in page.text, saved(client)) == (
            True,
            [],
        )
        visitor.press("Save and play")
    assert saved(client)[0]["bonus"]["at"] == int(at)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"points__0": "0"}, "score in “Big one”"),
        ({"needs": "second_yahtzee"}, "“Big one” would wait"),
    ],
)
def test_a_mistake_calls_a_box_by_the_name_just_typed(visitor, typed, said):
    edit(visitor, "classic")
    do(visitor, "go:boxes")
    do(visitor, "go:box:yahtzee")
    assert said in do(visitor, "go:boxes", name="Big one", **typed).text
