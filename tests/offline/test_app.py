"""The engine as its worker calls it, on an ordinary Python."""

import json
import re
import subprocess
import sys
from urllib.parse import urlencode

import pytest
from werkzeug.utils import import_string

from tests.support.scorebook import dated, over, under_way
from yahtzee import Score, downloads
from yahtzee.offline import precompile
from yahtzee.offline.app import Engine
from yahtzee.store.packing import pack

ROOT = "https://host.test/family/dice/"
START = {"name": "Ada", "rules": "basic", "dice": "virtual", "move": "s" * 22}


@pytest.fixture
def engine():
    return Engine("/family/dice/", "version", "runtime", "engine")


def ask(engine, path, form=None, changed=(), afresh=False, lacking="0"):
    """As the scripts do, with the copies that the engine was given or has written as storage."""
    storage = vars(engine).setdefault("test_storage", {})
    storage.update({copy["id"]: copy.get("moves") for copy in changed})
    headers = {"hx-request-type": "partial", "content-type": "application/x-www-form-urlencoded"}
    asked = {
        "method": "POST" if form else "GET",
        "url": ROOT + path,
        "headers": {**headers, "yahtzee-lacking": lacking},
        "changed": [*changed],
    }
    engine.unlend()
    opened = []
    while True:
        body = urlencode(form or {}, True).encode()
        head, content = engine.answer(json.dumps(asked), body, afresh)
        answer = json.loads(head)
        if "needs" not in answer:
            storage.update({copy["id"]: copy.get("moves") for copy in answer["writes"]})
            return {**answer, "text": content.decode(), "opened": opened}
        opened += answer["needs"]
        engine.lend(json.dumps([(game_id, storage[game_id]) for game_id in answer["needs"]]))


def copy_of(game):
    row, moves, result = pack(game)
    kept = {"id": row.id, "start": row.start, "last": row.last, "listed": True}
    return {**kept, "moves": moves, "result": result}


def total(answer):
    return int(re.search(r'data-total="0"[^>]*>(\d+)', answer["text"])[1])


def test_a_redirect_is_followed_under_the_base_path(engine):
    answer = ask(engine, "games", START)
    (copy,) = answer["writes"]
    assert (answer["status"], answer["url"]) == (200, f"{ROOT}games/{copy['id']}")
    assert f'action="/family/dice/games/{copy["id"]}/roll"' in answer["text"]


def test_the_same_taps_give_the_servers_game_and_dice(engine, client):
    game_id = ask(engine, "games", START)["writes"][0]["id"]
    assert client.post("/games", data=START).location == f"/games/{game_id}"
    tap = {"seat": 0, "move": "r" * 22}
    (copy,) = ask(engine, f"games/{game_id}/roll", tap)["writes"]
    client.post(f"/games/{game_id}/roll", data=tap)
    (theirs,) = client.get(f"/api/games/{game_id}").json["record"]["moves"]
    assert json.loads(copy["moves"][0])["dice"] == theirs["dice"]


def test_phones_that_are_apart_make_the_same_move_for_a_computer(engine):
    start = {**START, "name": ["Ada", ""], "computer": ["", "perfect"], "dice": "real"}
    game_id = ask(engine, "games", start)["writes"][0]["id"]
    tap = {"seat": 0, "place": "main.chance", "points": 9}
    scored = ask(engine, f"games/{game_id}/score", tap)["writes"]
    rolls = []
    for _ in range(2):
        (copy,) = ask(engine, f"games/{game_id}/computer", {"seat": 1}, scored, True)["writes"]
        rolls.append({**json.loads(copy["moves"][-1]), "time": None})
    assert rolls[0] == rolls[1]
    assert rolls[0]["type"] == "roll"


def test_an_illegal_move_writes_nothing(engine):
    game = dated(under_way({"Ada": 20}))
    tap = {"seat": 0, "place": "main.chance", "points": 9, "after": game.moves.last_id}
    answer = ask(engine, f"games/{game.id}/score", tap, [copy_of(game)])
    assert (answer["status"], answer["writes"]) == (422, [])


def test_a_copy_that_changed_only_in_its_middle_is_replayed(engine):
    game = dated(under_way({"Ada": 20, "Ben": 20}))
    for points in (18, 12):
        merged = game.play(Score(0, "sixes", "main", points, id=f"{points}"))
        merged = merged.play(Score(1, "ones", "main", 1, id="last"))
        assert total(ask(engine, f"games/{game.id}", changed=[copy_of(merged)])) == 20 + points


def test_starting_afresh_forgets_the_games(engine):
    game = dated(under_way({"Ada": 20}))
    assert total(ask(engine, f"games/{game.id}", changed=[copy_of(game)])) == 20
    assert ask(engine, f"games/{game.id}", afresh=True)["status"] == 404


def test_the_history_opens_no_game_and_a_card_only_its_own(engine):
    games = [over({"Ada": 20}), over({"Ben": 21})]
    history = ask(engine, "history", changed=[copy_of(game) for game in games])
    assert ("Ada" in history["text"], "Ben" in history["text"], history["opened"]) == (
        True,
        True,
        [],
    )
    assert ask(engine, f"games/{games[1].id}")["opened"] == [games[1].id]


@pytest.mark.parametrize("path", ["history", "records", "data"])
@pytest.mark.parametrize(
    ("lacking", "said"), [("3", "3 games have not"), ("unknown", "Some games")]
)
def test_pages_over_all_games_say_when_the_phone_lacks_some(engine, path, lacking, said):
    assert said in ask(engine, path, lacking=lacking)["text"]
    assert "left out until" not in ask(engine, path)["text"]


def test_a_phone_that_lacks_games_does_not_claim_to_delete_all(engine):
    copy = copy_of(over({"Ada": 20}))
    answer = ask(engine, "data/delete", {"sure": 1}, [copy], lacking="3")
    assert (answer["status"], answer["writes"]) == (503, [])


@pytest.mark.parametrize(("strength", "starts"), [("easy", True), ("good", False)])
def test_without_the_table_only_the_easy_computer_starts(
    engine, monkeypatch, tmp_path, strength, starts
):
    monkeypatch.setattr(downloads, "FOLDER", tmp_path)
    answer = ask(engine, "games", {**START, "name": ["Ada", ""], "computer": ["", strength]})
    assert bool(answer["writes"]) == starts
    assert ("need the network once" in answer["text"]) != starts


def test_settings_are_handed_over_and_taken_back(engine):
    (profile,) = ask(engine, "settings", {"language": "it"})["writes"]
    assert "Impostazioni" not in ask(engine, "settings", afresh=True)["text"]
    assert "Impostazioni" in ask(engine, "settings", changed=[profile])["text"]


@pytest.fixture
def later(engine, monkeypatch, tmp_path):
    """An engine that starts from the compiled app."""
    (tmp_path / "routes.json").write_text(precompile.routes_json(engine.app))
    monkeypatch.setattr("yahtzee.offline.app.ROUTES", tmp_path / "routes.json")
    monkeypatch.setattr("yahtzee.offline.app.COMPILED_TEMPLATES", tmp_path)
    return Engine("/family/dice/", "version", "runtime", "engine")


def test_a_later_start_imports_each_view_when_it_is_asked_for(engine, later):
    assert ask(later, "games", START)["text"] == ask(engine, "games", START)["text"]
    assert later.app.view_functions.keys() == {"new_game.create", "play.show"}
    assert ask(later, "history")["text"] == ask(engine, "history")["text"]


def test_a_view_that_is_imported_alone_lacks_nothing(engine, later):
    for _, endpoint, _, view in json.loads(precompile.routes_json(engine.app)):
        assert import_string(view) is engine.app.view_functions[endpoint]
    assert not any(rule.defaults for rule in engine.app.url_map.iter_rules())
    assert later.app.error_handler_spec == engine.app.error_handler_spec
    assert later.app.before_request_funcs == engine.app.before_request_funcs
    assert engine.app.after_request_funcs.keys() == {None, "sync"}  # which is for HTTP caches


def test_a_plain_card_is_played_without_importing_the_coach_or_the_formats(later, tmp_path):
    card = """
import json, pathlib, sys
from yahtzee.offline import app
app.COMPILED_TEMPLATES = pathlib.Path(sys.argv[1])
app.ROUTES = app.COMPILED_TEMPLATES / "routes.json"
engine = app.Engine("/family/dice/", "version", "runtime", "engine")
engine.lend(sys.argv[3])
print(json.dumps([engine.answer(sys.argv[2], b"", True)[0], *sys.modules]))
"""
    copy = copy_of(dated(under_way({"Ada": 20, "Ben": 10})))
    asked = {"method": "GET", "url": f"{ROOT}games/{copy['id']}", "changed": [copy]}
    asked |= {"headers": {"hx-request-type": "partial"}}
    lent = json.dumps([(copy["id"], copy["moves"])])
    command = [sys.executable, "-c", card, tmp_path, json.dumps(asked), lent]
    head, *modules = json.loads(subprocess.check_output(command))
    assert json.loads(head)["status"] == 200
    unwanted = ("yahtzee.coach", "yahtzee.importers", "babel.dates", "babel.numbers")
    assert [name for name in modules if name.startswith(unwanted)] == []
