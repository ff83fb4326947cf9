"""Bringing more phones to a table."""

import re
from typing import NamedTuple

from playwright.sync_api import expect


class Invitation(NamedTuple):
    link: str
    code: str
    watch: str


def invite(host):
    host.tap("Invite")
    expect(host.sheet.get_by_role("img", name="QR code of the link")).to_be_visible()
    host.sheet.get_by_text("Show the scores on a TV").click()
    link, watch = (
        host.sheet.get_by_role("textbox", name=name, exact=True).input_value()
        for name in ("Link", "Watch link")
    )
    code = host.sheet.locator("#short-code").inner_text()
    host.tap("Close")
    return Invitation(link, code, watch)


def place(guest, name):
    return guest.page.get_by_role("button", name=re.compile(f"^{name} "))


def sit(guest, name):
    guest.tap(place(guest, name))
    expect(guest.boxes.first).to_be_visible()
    return guest


def type_code(guest, code):
    guest.tap("Menu")
    guest.tap("Join a game")
    guest.page.get_by_role("textbox", name="Code").fill(code)
    guest.tap("Continue")


def your_turn(player):
    return player.page.locator("#your-turn")


def hand(screen, dice):
    return screen.page.get_by_role("img", name="-".join(map(str, dice)))


def play_elsewhere(player, move):
    """A move from a program, in the game that this phone shows."""
    address = re.sub(r"/games/([\w-]+).*", r"/api/games/\1", player.page.url)
    answer = player.page.request.post(f"{address}/moves", data=move)
    assert answer.ok, answer.text()
