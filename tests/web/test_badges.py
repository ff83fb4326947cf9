"""Each person's colour and mark."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.scorebook import dated, over
from tests.support.stories import play
from tests.web.owner import Owner
from tests.web.visitor import Visitor
from yahtzee.game.names import distinct_labels
from yahtzee.looks import Look
from yahtzee.moves import Dress
from yahtzee.web.presenters.badges import badges


@pytest.mark.parametrize(
    ("names", "marks"),
    [
        (["Ada", "bledar", "Çelik"], ["A", "B", "Ç"]),
        (["Alexandra", "Alexander", "Ada"], ["Ar", "Ae", "Ad"]),
        (["Player 1", "Player 2"], ["P1", "P2"]),
        (["Al", "Alex"], ["Al", "Ae"]),
        (["👩‍🚀 Ada", "👍🏽"], ["👩‍🚀", "👍🏽"]),
    ],
)
def test_a_mark_is_the_initial_and_what_tells_it_from_others(names, marks):
    assert [badge.mark for badge in badges(names)] == marks


def test_a_person_keeps_their_badge_in_another_seat_and_another_spelling():
    assert badges(["Ada"])[0] == badges(["Bledar", "ADA"])[1]


@given(st.lists(st.text("abAB 1é", min_size=1).filter(str.strip), min_size=1, max_size=12))
def test_badges_differ_at_a_table_and_do_not_depend_on_its_order(typed):
    names = distinct_labels(typed)
    found = badges(names)
    assert len({badge.mark for badge in found}) == len(names)
    assert len({badge.colour for badge in found}) == min(len(names), 8)
    assert "colour-7" not in {badge.colour for badge in found}  # grey
    assert len(names) > 4 or all(badge.colour < "colour-4" for badge in found)
    assert badges(names[::-1]) == found[::-1]


def test_nobody_is_given_a_colour_near_a_chosen_one_and_like_faces_give_way_to_letters():
    for name in ("Bo", "Cy", "Di", "Eve", "Flo", "Gus"):
        assert badges(["Ada", name], [Look("orange")])[1].colour in ("colour-1", "colour-3")
    assert [each.mark for each in badges(["Ada", "Bo"], [Look("blue", "🦊")] * 2)] == ["A", "B"]


def faces(page):
    return {element["data-mark"] for element in page.all(**{"class": "badge face"})}


def test_a_face_chosen_at_the_start_shows_on_other_phones_and_follows_the_name(app, client):
    host = Visitor(client)
    host.press(id="look-1", typed={"name": ["Ada", "Bo"]})
    game = host.press(data_action="start", typed={"colour": "teal", "face": "🐙"})
    assert faces(game) == faces(Visitor(app.test_client()).open(game.path)) == {"🐙"}
    host.open("/")
    assert faces(host.start(["Cy", "BO"])) == {"🐙"}
    host.open("/")
    later = host.start(["Cy", "Di"])
    host.open(f"{later.path}/players")
    assert faces(host.press("Add", typed={"name": "Bo"})) == {"🐙"}


def test_who_takes_over_a_seat_keeps_their_own_face(client):
    owner, past = Owner(client), over({"Ada": 20, "Bo": 9})
    owner.keep(dated(play(past, Dress(0, "teal", "🐙"), Dress(1, "violet", "🦊"))))
    owner.open("/")
    game = owner.start(["Ada", "Cy"])
    for name, face in (("Adda", "🐙"), ("Bo", "🦊")):
        owner.open(f"{game.path}/rename", "POST", data={"seat": 0, "name": name})
        assert faces(owner.open(game.path)) == {face}


def test_a_face_chosen_in_the_scorebook_shows_in_past_games_too(client):
    owner = Owner(client)
    first = owner.sit_down(over({"Ada": 20, "Bo": 9}))
    owner.sit_down(over({"Bo": 20, "Ada": 9}, day=2))
    owner.open("/records/player?name=ada")
    owner.press("Choose a colour and a face")
    page = owner.press("Save", typed={"colour": "violet", "face": "🦊"})
    assert page.path == "/records/player"
    assert page.all(**{"class": "line line-1 colour-4"})
    for address in (first.path, "/records", "/"):
        assert faces(owner.open(address)) == {"🦊"}
    assert "🦊" in owner.open(f"{first.path}/share").one(id="picture").text


def test_an_unknown_face_is_refused_with_the_choices(client):
    players = [{"name": "Ada", "colour": "blue", "face": "<b>"}]
    answer = client.post("/api/games", json={"format": 1, "rules": "basic", "players": players})
    assert answer.status_code == 400
    assert "🦊" in answer.json["error"]["message"]
