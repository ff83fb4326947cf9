"""Whole games on several phones, and the ways to a seat."""

from playwright.sync_api import expect

from tests.browser.support import guests
from tests.browser.support.chromium import HOME_NETWORK_HOST
from tests.browser.support.guests import your_turn
from tests.browser.support.positions import SHORT_CARD, SHORT_GAME, only_chance_left

TV = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}


def test_a_whole_game_on_two_phones_and_a_tv_over_plain_http(phone, home):
    address = home.replace("127.0.0.1", HOME_NETWORK_HOST)
    ada = phone(f"{address}?choose={SHORT_CARD}")
    assert not ada.page.evaluate("isSecureContext")
    ada.seat_players(["Ada", "Ben"])
    ada.tap(ada.action("start"))
    invitation = guests.invite(ada)
    assert invitation.link.startswith(address)
    ada.tap("Invite")
    ada.tap("Choose my own seat")
    guests.sit(ada, "Ada")
    ben, tv = guests.sit(phone(invitation.link), "Ben"), phone(invitation.watch, **TV)

    for box, (adas, bens) in SHORT_GAME.items():
        expect(your_turn(ada)).to_be_visible()
        expect(your_turn(ben)).to_be_hidden()
        ada.write(box, adas)
        expect(your_turn(ben)).to_be_visible()
        ada.expect_card("Ada")
        ben.write(box, bens)

    for player in (ada, ben):
        player.expect_text("Ada wins by 38")
    tv.expect_text("Ada wins with 99")
    tv.expect_totals(99, 61)
    ben.open(f"{address}history")
    expect(ben.page.get_by_role("main")).to_contain_text("99")


def test_rolls_show_on_every_screen_to_the_end_and_a_rematch_keeps_the_seats(phone, sit_down):
    ada = phone()
    sit_down(ada, "basic", ["Ada", "Ben"], only_chance_left(2))
    invitation = guests.invite(ada)
    ben, tv = guests.sit(phone(invitation.link), "Ben"), phone(invitation.watch, **TV)
    totals = []
    for player, other in ((ada, ben), (ben, ada)):
        for _ in range(2):
            dice = player.roll()
            expect(guests.hand(tv, dice)).to_be_visible()
        if other is ben:
            expect(guests.hand(ben, dice)).to_be_visible()
        else:
            expect(ada.action("roll")).to_contain_text("last roll")
            assert ada.dice() == dice
        totals.append(sum(dice))
        player.take("chance", sum(dice))
        tv.expect_totals(*totals)

    ada.tap("Rematch")
    ben.tap("Go to it")
    expect(your_turn(ben)).to_be_visible()
    expect(ben.page).to_have_url(ada.page.url)


def test_a_latecomer_types_the_code_and_adds_a_seat(phone, player):
    player.start()
    code = guests.invite(player).code
    guest = phone()
    guests.type_code(guest, "000 000")
    expect(guest.page.get_by_role("alert")).to_contain_text("wrong or has expired")
    guest.page.get_by_role("textbox", name="Code").fill(code.lower())
    guest.tap("Continue")
    guest.page.get_by_role("textbox", name="Your name").fill("Dritë")
    guest.tap("Join")
    guest.expect_card("Dritë")
    expect(player.seats).to_have_count(3)

    guest.open()
    guest.tap(guest.page.get_by_role("link", name="Continue"))
    guest.expect_card("Dritë")


def test_a_seat_is_taken_over_in_the_middle_of_its_turn(phone, player):
    player.start(names=("Ada", "Ben"), dice="Virtual dice")
    link = guests.invite(player).link
    dying = guests.sit(phone(link), "Ada")
    dice = dying.roll()
    dying.page.close()

    spare = phone(link)
    expect(guests.place(spare, "Ada")).to_contain_text("take it over")
    guests.sit(spare, "Ada")
    expect(your_turn(spare)).to_be_visible()
    assert spare.dice() == dice
    spare.take("chance", sum(dice))
    player.expect_totals(sum(dice), 0)


def test_a_guest_carries_on_when_the_scorekeepers_phone_dies(phone, player):
    player.start(names=("Ada", "Ben", "Cy"))
    ben = guests.sit(phone(guests.invite(player).link), "Ben")
    player.write("sixes", 18)
    player.page.close()

    ben.expect_totals(18, 0, 0)
    ben.tap("Invite")
    ben.tap("Choose my own seat")
    guests.sit(ben, "The scorekeeper")
    for name in ("Ben", "Cy", "Ada"):
        ben.expect_card(name)
        ben.write_fixed("full_house")
    ben.expect_totals(43, 25, 25)
