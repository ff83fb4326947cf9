"""A run of games at one table."""

import json

import pytest

from tests.support.scorebook import over
from tests.web.visitor import Visitor
from yahtzee import ids, record
from yahtzee.rules import codes, find

ONE_BOX = codes.encode(find({"boxes": [{"id": "chance", "ways": [{"sum": "all"}]}]}))


@pytest.fixture
def host(client):
    visitor = Visitor(client)
    visitor.open(f"/?choose={ONE_BOX}")
    return visitor


def play(visitor, **totals):
    """A whole game, in whatever order it comes."""
    while owner := [each.text for each in visitor.page.elements if each["data-owner"]]:
        visitor.write("chance", totals[owner[0]])
    return visitor.page


def rows(page):
    return [each.text for each in page.elements if each.tag == "tr"][1:]


def test_one_game_shows_no_evening_and_a_rematch_adds_one_without_asking(host):
    host.start()
    assert "Tonight" not in play(host, Ada=20, Ben=10).text
    host.press("Rematch")
    page = play(host, Ada=8, Ben=25)
    assert rows(page) == ["Game 1 20 ★ 10", "Game 2 8 25 ★", "Total 28 35", "Wins 1 1"]
    assert "the evening" not in page.text


@pytest.mark.parametrize(("counts", "winner"), [("total", "Ben"), ("wins", "Ada")])
def test_a_planned_evening_passes_the_start_round_and_has_a_winner(host, counts, winner):
    host.start(games="3", counts=counts)
    starters = []
    for number, totals in enumerate([(11, 10), (11, 10), (5, 30)], 1):
        assert f"Game {number} of 3" in host.page.text
        starters += [each.text for each in host.page.elements if each["data-owner"]]
        page = play(host, Ada=totals[0], Ben=totals[1])
        if number < 3:
            assert "the evening" not in page.text
            assert f"Continue · game {number + 1} of 3" in Visitor(host.client).page.text
            host.press(f"Game {number + 1}", data_action="rematch")
    assert (starters, f"{winner} wins the evening" in page.text) == (["Ada", "Ben", "Ada"], True)
    assert "Game 1 of 3" in host.press("Rematch").text


def test_games_tonight_leaves_more_options_once_a_table_has_used_it(host):
    def is_tucked_away():
        page = host.open("/")
        return "Games tonight" in next(each for each in page.elements if each.tag == "details").text

    assert is_tucked_away()
    host.start(games="6")
    assert (is_tucked_away(), host.page.one(id="games")["value"]) == (False, "6")


def test_an_evening_can_be_cut_short_and_extended(host):
    host.start(games="6")
    play(host, Ada=20, Ben=10)
    host.press(id="evening")
    assert "Ada wins the evening" in host.press("End the evening with game 1").text
    host.press(id="evening")
    host.press("Save", typed={"games": "2"})
    assert "Game 2 of 2" in host.press("Game 2").text
    host.press("Menu and settings")
    host.press("The evening")
    assert "cannot have fewer" in host.press("Save", typed={"games": "1"}).text


def test_people_come_and_go_between_games(host):
    host.start(games="2")
    play(host, Ada=20, Ben=10)
    host.press(id="evening")
    url = host.press("Other players").path.removesuffix("/players")
    for move in ({"type": "join", "player": 2, "name": "Cy"}, {"type": "remove", "player": 0}):
        host.client.post(f"/api{url}/moves", json=move)
    host.open(url)
    page = play(host, Ben=12, Cy=30)
    assert rows(page)[:3] == ["Game 1 20 ★ 10 –", "Game 2 – 12 30 ★", "Total 20 22 30"]


def test_a_phone_that_missed_a_game_joins_the_current_one_and_the_tv_follows(app, host):
    first = host.start(games="3").path
    play(host, Ada=20, Ben=10)
    guest = Visitor(app.test_client())
    guest.open(first)
    host.press("Game 2")
    play(host, Ada=5, Ben=6)
    third = host.press("Game 3").path
    assert guest.press("Game 2").path == third
    tv = guest.open(f"/watch/{ids.watch(first.rpartition('/')[2])}")
    assert ("Game 3 of 3" in tv.text, "Tonight Ada 25 ★1 Ben 16 ★1" in tv.text) == (True, True)
    play(host, Ada=5, Ben=30)
    tv = guest.open(tv.path)
    assert ("Ben wins the evening" in tv.text, "/games/" in tv.html) == (True, False)


def test_the_history_groups_an_evening_which_follows_corrections_and_deletions(host):
    first = host.start().path
    play(host, Ada=20, Ben=10)
    host.press("Rematch")
    second = play(host, Ada=8, Ben=25).path
    correction = {"type": "correct", "player": 0, "box": "chance", "points": 9}
    host.client.post(f"/api{first}/moves", json=correction)
    assert host.open("/history").text.count("The evening of") == 1
    assert rows(host.open(f"{first}/evening"))[2:] == ["Total 17 35", "Wins 0 2"]
    assert "2 games" in host.press("Share").one(id="result-text")["value"]
    host.client.post(f"{first}/delete")
    assert rows(host.open(second))[:2] == ["Game 2 25 ★ 8", "Total 25 8"]


def test_a_rematch_on_another_day_begins_another_evening(client, host):
    url = client.post("/api/games", json=record.write(over({"Ada": 20, "Ben": 10}))).json["url"]
    host.open(url)
    assert "evening" not in client.get(f"/api{host.press('Rematch').path}").json["record"]


def test_the_first_release_gets_an_evenings_game_without_its_plan(client, host):
    game_id = host.start(rules="classic", games="3").path.rpartition("/")[2]
    copy = client.get(f"/sync/games?id={game_id}").json[game_id]
    assert ("evening" in json.loads(copy["start"]), copy["result"]) == (False, None)


def test_a_game_takes_another_date_and_a_note(client, host):
    for day in (1, 2):
        game = client.post("/api/games", json=record.write(over({"Ada": 10 + day}, day))).json
    host.open(game["url"])
    host.press("Menu and settings")
    host.press("Date and note")
    page = host.press("Save", typed={"day": "1987-12-24", "note": "<i>At</i> Grandma’s"})
    assert ("Dec 24, 1987" in page.text, "<i>At</i> Grandma’s" in page.text) == (True, True)
    listed = host.open("/history").text
    assert listed.index("Jan 1, 2020") < listed.index("Dec 24, 1987") < listed.index("Grandma’s")
