"""A run of games at one table."""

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
    host.from_menu("The evening")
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
    assert guest.open(first).one(data_action="rematch").text == "Game 3"
    tv = guest.open(f"/watch/{ids.watch(first.rpartition('/')[2])}")
    assert ("Game 3 of 3" in tv.text, "Tonight Ada 25 ★1 Ben 16 ★1" in tv.text) == (True, True)
    play(host, Ada=5, Ben=30)
    tv = guest.open(tv.path)
    assert "Ben wins the evening" in tv.text
    assert not any(path.rpartition("/")[2] in tv.html for path in (first, third))


def evening_of(host, planned, *totals):
    """Plays so many games of Ada and Ben, and returns their addresses."""
    games = [host.start(games=str(planned)).path]
    for number, (ada, ben) in enumerate(totals):
        games += [host.press(data_action="rematch").path] if number else []
        play(host, Ada=ada, Ben=ben)
    return games


def move(host, game, kind, player, **fields):
    sent = {"type": kind, "player": player, **fields}
    assert host.client.post(f"/api{game}/moves", json=sent).status_code == 200


def test_any_game_of_a_finished_evening_leads_to_it_as_it_now_stands(host):
    games = evening_of(host, 3, (20, 10), (20, 10), (10, 25))
    move(host, games[0], "correct", 0, box="chance", points=5)
    for game in games[:2]:
        page = host.open(game)
        assert (rows(page)[3], "Ben wins the evening" in page.text) == ("Total 35 45", True)
        assert host.press("The evening", data_action="rematch").path == f"{game}/evening"
    assert len(host.client.get("/sync").json["games"]) == 3


@pytest.mark.parametrize(("deleted", "coming"), [(1, 5), (2, 5), (3, 4)])
def test_no_game_is_played_twice_after_one_was_deleted(host, deleted, coming):
    games = evening_of(host, 6, *[(20, 10)] * 4)
    host.client.post(f"{games.pop(deleted)}/delete")
    reached = set()
    for game in games:
        host.open(game)
        page = host.press(f"Game {coming}", data_action="rematch")
        assert f"Game {coming} of 6" in page.text
        reached.add(page.path)
    assert len(reached) == 1


def test_nobody_wins_the_evening_while_an_earlier_game_is_open_again(host):
    first, second = evening_of(host, 2, (30, 10), (10, 15))
    move(host, first, "erase", 0, box="chance")
    for address in (f"/watch/{ids.watch(second.rpartition('/')[2])}", second, f"{first}/evening"):
        text = host.open(address).text
        assert ("Game 1 is open again" in text, "Ben wins the evening" in text) == (True, False)
    host.press("Finish game 1")
    assert "Ada wins the evening" in play(host, Ada=29).text


@pytest.mark.parametrize(("has_played", "starter"), [(True, "Cy"), (False, "Ada")])
def test_the_start_passes_on_from_whoever_really_started(host, has_played, starter):
    host.start(["Ada", "Ben", "Cy"], games="3")
    play(host, Ada=20, Ben=10, Cy=5)
    second = host.press("Game 2").path
    if has_played:
        host.write("chance", 7)
    move(host, second, "leave", 1)
    host.open(second)
    result = play(host, Ada=20, Cy=5)
    assert rows(result)[1] == f"Game 2 20 ★ {7 if has_played else '–'} 5"
    ranked = [each.text for each in result.elements if each.tag == "li" and "Ben" in each.text]
    assert ranked == ["3 Ben has left 7" if has_played else "Ben has left –"]
    assert ("Ben –" in Visitor(host.client).open("/history").text) != has_played
    assert [each.text for each in host.press("Game 3").elements if each["data-owner"]] == [starter]


def test_the_opening_page_offers_the_last_real_table_as_it_was_left(client, host):
    host.start(["Ada", "Ben", "Cy"], games="3", first="roll")
    game = host.page.path.removesuffix("/roll-off")
    move(host, game, "leave", 2)
    host.open(game)
    play(host, Ada=20, Ben=10)
    for day in range(13):
        client.post("/api/games", json=record.write(over({"Zed": 9}, 40_000 + day)))
    page = host.open("/")
    fields = list(page.fields(page.one(id="new-game")))
    assert sorted(value for name, value in fields if name == "name") == ["Ada", "Ben"]
    assert (("first", "roll") in fields, "Continue · game 2 of 3" in page.text) == (True, True)
    host.start(first="list")
    page = host.open("/")
    assert ("first", "list") in page.fields(page.one(id="new-game"))
    assert "Continue · game 2 of 3" not in page.text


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


def test_an_earlier_games_code_leads_to_the_game_now_in_play(app, host):
    first = host.start(games="3").path
    code = host.press("Invite").one(id="short-code").text
    host.open(first)
    play(host, Ada=20, Ben=10)
    second = host.press("Game 2").path
    answer = app.test_client().post("/join", data={"code": code}, follow_redirects=True)
    assert (answer.request.path, second != first) == (f"{second}/join", True)


def test_a_game_takes_another_date_and_a_note(client, host):
    for day in (1, 2):
        game = client.post("/api/games", json=record.write(over({"Ada": 10 + day}, day))).json
    host.open(game["url"])
    host.from_menu("Date and note")
    page = host.press("Save", typed={"day": "1987-12-24", "note": "<i>At</i> Grandma’s"})
    assert ("Dec 24, 1987" in page.text, "<i>At</i> Grandma’s" in page.text) == (True, True)
    listed = host.open("/history").text
    assert listed.index("Jan 1, 2020") < listed.index("Dec 24, 1987") < listed.index("Grandma’s")
