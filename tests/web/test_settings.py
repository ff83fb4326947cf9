"""A device's settings, and the plain dice."""

import pytest

from tests.support.scorebook import dated, over, under_way
from tests.support.stories import ADA, roll, table, write
from tests.web.owner import Owner
from yahtzee.store.profile import SWITCHES


@pytest.fixture
def owner(client):
    return Owner(client)


def chosen(page):
    languages = {f"language-{each['value']}" for each in page.all(selected="")}
    return {each["id"] for each in page.all(checked="")} | (languages or {"language-"})


def faces(page):
    return [int(each["aria-label"][-1]) for each in page.all(form="rolling", type="checkbox")]


def test_settings_are_kept_for_this_device_alone(app, owner):
    owner.set(theme="dark", language="en", **dict.fromkeys(SWITCHES, "on"))
    assert chosen(owner.open("/settings")) == {"theme-dark", "language-en", *SWITCHES}
    assert owner.open("/").one(id="chrome")["data-theme"] == "dark"
    other = Owner(app.test_client())
    assert chosen(other.open("/settings")) == {"theme-", "language-", "shortcuts"}


def test_switches_go_off_and_unknown_choices_are_automatic(owner):
    owner.set(sound="on")
    page = owner.set(sound=[], shortcuts=[], theme="pink", language="tlh")
    assert chosen(page) == {"theme-", "language-"}


def test_saving_settings_keeps_merged_names(owner):
    owner.keep(over({"Mum": 30}, 1), over({"Ada": 10}, 2))
    owner.figures("Ada")
    owner.press("Merge", typed={"name": "mum"})
    owner.set(theme="dark")
    assert owner.figures("Ada")["Games"] == "2"


def test_settings_opened_from_a_game_lead_back_to_it(owner):
    owner.sit_down(dated(under_way({"Ada": 9})))
    owner.from_menu("Settings")
    owner.press("Save", typed={"large_card": "on"})
    assert "large" in owner.press("Back").one(id="game")["class"].split()


def test_sorted_dice_are_held_by_the_face_that_they_show(owner):
    owner.set(sorted_dice="on")
    page = owner.sit_down(dated(table(virtual_dice=True).play(roll("64152"))))
    assert faces(page) == [1, 2, 4, 5, 6]
    six = page.one(aria_label="Hold the 6")["value"]
    page = owner.press(data_action="roll", typed={"held": six})
    assert [each["aria-label"] for each in page.all(checked="")] == ["Hold the 6"]
    assert faces(page) == sorted(faces(page))


@pytest.mark.parametrize("rules", ["classic", "advanced"])
@pytest.mark.parametrize(
    "address", ["/", "/history", "{game}", "{game}/overview", "{game}/log", "{game}/print"]
)
def test_a_hidden_total_shows_nowhere(owner, rules, address):
    column = "free" if rules == "advanced" else None
    game = dated(write(under_way({"Ada": 29}, rules), ADA, column, sixes=30))
    owner.keep(game)
    address = address.format(game=f"/games/{game.id}")
    assert "59" in owner.open(address).text
    owner.set(hide_totals="on")
    assert "59" not in owner.open(address).text


def test_hidden_totals_show_at_the_end(owner):
    owner.set(hide_totals="on")
    assert owner.sit_down(over({"Ada": 20, "Bledar": 18})).totals == [20, 18]


def test_plain_dice_roll_without_end_keep_what_is_held_and_start_no_game(owner):
    owner.open("/dice")
    first = faces(owner.press(data_action="roll"))
    for _ in range(4):
        page = owner.press(data_action="roll", typed={"held": ["0", "1", "4"]})
    assert [faces(page)[at] for at in (0, 1, 4)] == [first[at] for at in (0, 1, 4)]
    assert f"Roll 5 · sum {sum(faces(page))}" in page.text
    assert len(owner.press("Start over").all(aria_label="Not rolled yet")) == 5
    assert owner.history() == []


@pytest.mark.parametrize("typed", [{"dice": "12349"}, {"dice": "123"}, {"rolls": "x"}])
def test_plain_dice_refuse_what_no_page_sends(owner, typed):
    owner.open("/dice")
    owner.press(data_action="roll")
    assert owner.press(data_action="roll", typed=typed).status == 400
