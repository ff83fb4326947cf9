"""The scoreboard for a TV."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import guests
from tests.browser.support.positions import roll, score
from yahtzee import ids
from yahtzee.rules import RULES


def screen(width, height):
    return {"viewport": {"width": width, "height": height}, "is_mobile": False, "has_touch": False}


def test_the_board_follows_a_game_to_its_deletion_and_never_learns_its_id(phone, player):
    player.start()
    game_id = player.page.url.rpartition("/")[2]
    tv, answers = phone(guests.invite(player).watch, **screen(1280, 800)), []
    tv.page.on("response", lambda answer: answers.append(answer))
    tv.page.reload()
    player.write("sixes", 18)
    tv.expect_totals(18, 0)
    expect(tv.page.locator("a[href], button, form").filter(visible=True)).to_have_count(0)
    seen = [tv.page.content()]

    player.from_menu("End game…")
    player.tap("Delete")
    player.tap("Delete")
    tv.expect_text("This game was deleted.")
    seen += [tv.page.content(), *(f"{answer.url} {answer.headers}" for answer in answers)]
    assert [text for text in seen if game_id in text] == []


@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080)])
def test_the_board_fits_a_tv_whatever_the_table(phone, home, size):
    tv = phone(**screen(*size))
    for count in (4, 8, 16, 36, 100):
        players = [{"name": f"Grandmother Margherita {seat}"} for seat in range(count)]
        record = {"format": 1, "rules": "classic", "players": players}
        record["moves"] = [roll(0, 1, 2, 3, 4, 5)]
        game = tv.page.request.post(f"{home}api/games", data=record).json()
        tv.open(f"{home}watch/{ids.watch(game['id'])}")
        hidden = tv.page.get_by_role("group", name="Scoreboard").evaluate(
            "all => [all.scrollWidth - all.clientWidth, all.scrollHeight - all.clientHeight]"
        )
        assert hidden == [0, 0], f"{count} players"


def test_the_board_hides_totals_with_the_table_and_moves_on_to_the_rematch(phone, player):
    player.start(names=["Ada"])
    tv = phone(guests.invite(player).watch, **screen(1280, 800))
    tv.expect_totals(0)
    player.from_menu("Settings")
    player.page.get_by_role("switch", name="Hide totals").check()
    tv.expect_text("•••")
    player.wait_for_answer()
    player.tap("Back")
    for box in RULES["classic"].boxes:
        guests.play_elsewhere(player, score(0, box.id, 0))
    tv.expect_totals(0)

    player.tap(player.action("rematch"))
    expect(player.boxes.first).to_be_visible()
    expect(tv.page).to_have_url(f"{player.home}watch/{ids.watch(player.game_id)}")
    player.write("sixes", 18)
    tv.expect_text("Ada: Sixes 18")
