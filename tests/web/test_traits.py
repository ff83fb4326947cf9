"""The traits of the views, as a page tells them to its scripts."""

import html
import json
import re

import pytest


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("POST /games/abc/score", set()),
        ("POST /games/abc/delete", {"deletes_game"}),
        ("POST /seasons/abc/delete", set()),
        ("POST /games/abc/invite", {"needs_server"}),
        ("GET /watch/abc", {"needs_server"}),
        ("GET /data/delete", {"shows_history"}),
        ("POST /data/delete", {"changes_history", "long_job"}),
        ("POST /history/add", {"changes_history"}),
        ("GET /data/export.json", {"shows_history", "long_job"}),
    ],
)
def test_a_page_tells_its_scripts_the_traits_of_each_request(client, asked, expected):
    patterns = json.loads(html.unescape(re.search(r'data-traits="(.*?)"', client.get("/").text)[1]))
    assert {name for name, pattern in patterns.items() if re.fullmatch(pattern, asked)} == expected
