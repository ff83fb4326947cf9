"""Someone with a phone. Everything goes through the page, so it works wherever the app runs."""

import re

from playwright.sync_api import expect

from tests.browser.support.chromium import ENGINE_PATIENCE_MS
from tests.support.menus import taps_to

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
# Longer than the moment in which the page ignores a second tap.
PAUSE_MS = 400
# A closed sheet steps back in the history, which would abort a page load.
LEAVING_SHEET = ".on-sheet-entry:not(:has(dialog[open]))"


class Player:
    def __init__(self, page, home, scripts=True):
        self.page, self.home, self.scripts = page, home, scripts

    def open(self, address=None):
        self.page.goto(address or self.home)
        width, height = self.page.viewport_size.values()
        if self.scripts and width >= 736 and height >= 480:  # the pad follows the card
            self.page.locator("#game[data-layout=card]").wait_for(state="detached")

    def button(self, name):
        """A button, or a link that looks like one."""
        by_role = self.page.get_by_role
        return by_role("button", name=name, exact=True).or_(by_role("link", name=name, exact=True))

    def tap(self, target):
        """Tap an element, or the button of that name, and wait until the next tap would count."""
        if isinstance(target, str):
            in_sheet = self.button(target).and_(self.page.locator("dialog[open] *"))
            target = in_sheet if in_sheet.count() else self.button(target)
        target.click()
        self.wait()
        # The engine answers when the server is slow. Then the upload follows, unless it fails.
        self.page.locator(
            "body:not(:has(#unsent-mark:not([hidden]))), #offline-mark:not([hidden])"
        ).first.wait_for(state="attached")

    def wait_for_answer(self):
        self.page.locator(f"html:not(.busy, .writing, {LEAVING_SHEET})").wait_for(state="attached")

    def wait(self):
        if self.scripts:
            self.wait_for_answer()
            self.page.clock.fast_forward(PAUSE_MS)
        else:
            self.page.wait_for_load_state()

    def wait_until_ready(self):
        """For playing offline."""
        ready = self.page.locator("html[data-offline=ready]")
        ready.wait_for(state="attached", timeout=ENGINE_PATIENCE_MS)

    def wait_until_uploaded(self):
        for mark in ("#offline-mark", "#unsent-mark"):
            expect(self.page.locator(mark)).to_be_hidden(timeout=ENGINE_PATIENCE_MS)

    @property
    def refusals(self):
        return self.page.get_by_role("alert").get_by_role("listitem")

    def expect_alert(self, text):
        expect(self.page.get_by_role("alert").get_by_text(text)).to_be_visible()

    def expect_unsent(self, count):
        expect(self.page.locator("#unsent-mark:visible b")).to_have_text(str(count))

    @property
    def game_id(self):
        return self.page.locator("#game").get_attribute("data-game")

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def action(self, name):
        return self.page.locator(f'[data-action="{name}"]')

    @property
    def name_fields(self):
        return self.page.get_by_role("group", name="Players").get_by_role("textbox")

    def choice(self, name):
        return self.page.get_by_role("radio", name=re.compile(f"^{name}"))

    def choose_language(self, name):
        self.page.locator("#language").select_option(label=name)
        self.wait()

    def seat_players(self, names):
        while (count := self.name_fields.count()) != len(names):
            remove = self.page.get_by_role("button", name=re.compile("^Remove ")).last
            self.tap("+ New name" if count < len(names) else remove)
            expect(self.name_fields).not_to_have_count(count)
        for at, name in enumerate(names):
            self.name_fields.nth(at).fill(name)

    def choose_card(self, rules):
        chosen = self.page.locator("#chosen-card bdi")
        if chosen.inner_text() != rules:
            self.tap(self.page.locator("#change-card"))
            name = self.page.get_by_text(rules, exact=True)
            self.tap(self.page.locator("[name=choose]").filter(has=name))
            expect(chosen).to_have_text(rules)

    def start(self, rules="Classic", names=("Ada", "Ben"), dice=None):
        """From the opening page. `dice` is "Real dice" or "Virtual dice"."""
        self.seat_players(names)
        self.choose_card(rules)
        if dice:
            self.choice(dice).check()
        self.tap(self.action("start"))
        expect(self.boxes.first).to_be_visible()

    @property
    def boxes(self):
        return self.page.locator("[data-box]")

    def box(self, box, column="main"):
        """Of the shown card, also on the pad."""
        shown = ":is(:not([data-pad]), .shown > *)"
        return self.page.locator(f'[data-box="{box}"][data-column="{column}"]{shown}')

    def value(self, points):
        return self.page.locator(f'[data-points="{points}"]').first

    def quick(self, box):
        return self.page.locator(f'[data-quick="{box}"]')

    @property
    def sheet(self):
        return self.page.get_by_role("dialog")

    @property
    def seats(self):
        return self.page.get_by_role("navigation", name="Players").get_by_role("link")

    def offered(self):
        values = self.page.locator("[data-points]").all()
        return sorted({int(value.get_attribute("data-points")) for value in values})

    def write(self, box, points, column="main"):
        """Real dice: the box, then the value."""
        self.tap(self.box(box, column))
        self.tap(self.value(points))

    def write_fixed(self, box):
        self.tap(self.quick(box))

    def confirm(self):
        self.tap(self.action("confirm"))

    def enter(self, faces):
        self.tap("Enter dice")
        for face in faces:
            self.tap(face)

    def enter_joker(self, face):
        self.tap("Another Yahtzee")
        self.tap(str(face))

    def take(self, box, points, column="main"):
        """Check what the dice would score in a box, and write it. A zero asks first."""
        self.expect_preview(box, points, column)
        self.tap(self.box(box, column))
        if not points:
            self.tap(self.value(0))

    def announce(self, name):
        self.tap("Announce")
        self.tap(name)

    def die(self, position):
        return self.page.locator(f'[data-die="{position}"]')

    def dice(self):
        """The virtual dice's faces, as a screen reader says them."""
        holds = self.page.locator("[data-die]").get_by_role("checkbox").all()
        return [int(hold.get_attribute("aria-label").split()[-1]) for hold in holds]

    def from_menu(self, name):
        for label in taps_to(name):
            self.tap(label)

    def hold(self, *positions):
        for position in positions:
            self.tap(self.die(position))

    def roll(self):
        self.tap(self.action("roll"))
        return self.dice()

    def undo(self):
        self.tap(self.action("undo"))

    def switch_dice(self):
        self.tap("Menu and settings")
        self.tap(self.page.get_by_role("switch", name="Virtual dice"))

    def show_card(self, name):
        self.tap(self.seats.filter(has=self.page.get_by_text(name, exact=True)))

    def expect_card(self, name):
        expect(self.page.get_by_role("main")).to_have_accessible_name(f"{name}’s card")

    def expect_preview(self, box, points, column="main"):
        expect(self.box(box, column)).to_have_accessible_name(
            re.compile(f": {points}, tap to write$")
        )

    def expect_closed(self, box, column="main"):
        expect(self.box(box, column)).to_have_accessible_name(re.compile(": closed$"))

    def expect_totals(self, *totals):
        """By seat."""
        for seat, total in enumerate(totals):
            expect(self.page.locator(f'[data-total="{seat}"]')).to_have_text(str(total))

    def expect_text(self, text):
        expect(self.page.get_by_text(text, exact=True).filter(visible=True).first).to_be_visible()
