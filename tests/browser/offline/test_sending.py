"""A whole evening on three phones that have no server, and pass their cards by camera."""

import re

from playwright.sync_api import expect

from tests.browser.support import chromium
from tests.browser.support.static_host import StaticHost
from tests.support.scorebook import after, dated
from yahtzee import Game, Score, Total, record
from yahtzee.rules import codes, find

TWO_BOXES = {"boxes": [{"id": "ones", "face": 1}, {"id": "chance", "ways": [{"sum": "all"}]}]}
NAMES = ("Ada", "Ben", "Cleo")

# Every code that the Send page shows, as a picture.
SHOWN_CODES = """async () => {
  const count = document.querySelector("#codes").dataset.codes.split(" ").length;
  const pictures = new Set();
  while (pictures.size < count) {
    const canvas = document.querySelector("#codes canvas");
    if (canvas.width === canvas.height) pictures.add(canvas.toDataURL());
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return [...pictures];
}"""
# A camera that sees these pictures in turn: tilted, smaller, and on a grey table.
FAKE_CAMERA = """(pictures) => {
  window.view ??= Object.assign(document.createElement("canvas"), { width: 640, height: 640 });
  const images = pictures.map((src) => Object.assign(new Image(), { src }));
  const pen = view.getContext("2d");
  pen.resetTransform();
  pen.translate(320, 320);
  pen.rotate(0.1);
  let shown = 0;
  clearInterval(window.filming);
  window.filming = setInterval(() => {
    pen.fillStyle = "#777";
    pen.fillRect(-500, -500, 1000, 1000);
    pen.drawImage(images[shown++ % images.length], -260, -260, 520, 520);
  }, 300);
  navigator.mediaDevices.getUserMedia = async () => view.captureStream();
}"""


def show_codes(sender):
    if not sender.page.locator("#codes").count():
        sender.tap(sender.page.locator("#send"))
    return sender.page.evaluate(SHOWN_CODES)


def join(receiver, pictures, choice):
    if not receiver.page.locator("#new-game").count():
        receiver.tap("Opening page")
    receiver.tap("Menu")
    receiver.tap("Join a game")
    receiver.page.evaluate(FAKE_CAMERA, pictures)
    receiver.button("Scan with the camera").click()
    receiver.action("confirm").wait_for(timeout=chromium.ENGINE_PATIENCE_MS)
    receiver.wait()
    receiver.tap(choice)


def scan_other_phones(player, pictures):
    player.page.evaluate(FAKE_CAMERA, pictures)
    player.button("Scan other phones").click()


def play_and_collect(phones, chances):
    """The host's camera stays open for both guests, and then each scans the result."""
    host, *guests = phones
    for player, points in zip(phones, chances, strict=True):
        player.write("ones", 1)
        player.write("chance", points)
    scan_other_phones(host, show_codes(guests[0]))
    host.expect_text("Cards in: 2 of 3")
    host.page.evaluate(FAKE_CAMERA, show_codes(guests[1]))
    host.expect_text("All cards are in")
    host.wait()
    result = show_codes(host)
    host.tap("See the result")
    for guest in guests:
        scan_other_phones(guest, result)
        guest.action("rematch").wait_for()
        guest.wait()


def test_an_evening_of_two_games(installing_phone, site_files):
    with StaticHost(site_files) as site:
        phones = host, ben, cleo = [installing_phone(site.url) for _ in NAMES]
        for player in phones:
            player.wait_until_ready()
    host.open(f"{site.url}?choose={codes.encode(find(TWO_BOXES))}")
    host.name_fields.first.wait_for(timeout=chromium.ENGINE_PATIENCE_MS)
    host.seat_players(NAMES)
    host.page.get_by_text("More options").click()
    host.page.get_by_label("Games tonight", exact=True).fill("2")
    host.tap(host.action("start"))

    join(ben, show_codes(host), "Ben")
    cleo.page.goto(host.page.get_by_label("Link", exact=True).input_value())
    cleo.action("confirm").wait_for()
    cleo.wait()
    cleo.tap("Cleo")
    host.tap("Ada")
    host.tap("Back")
    play_and_collect(phones, (30, 20, 10))
    host.expect_text("Ada wins by 10")

    host.tap(host.action("rematch"))
    host.tap(host.page.locator("#send"))
    host.tap("The evening")
    invitation = show_codes(host)
    assert len(invitation) > 1
    for guest, name in ((ben, "Ben"), (cleo, "Cleo")):
        join(guest, invitation, name)
    host.tap("Back")
    play_and_collect(phones, (5, 25, 10))

    for player in phones:
        player.expect_text("★ Ben wins the evening")
        expect(player.page.get_by_role("row", name="Total")).to_have_text("Total 37 47 22")


def test_a_card_that_comes_after_its_total_stays_listed_until_one_tap_writes_it(phone):
    host = phone()
    start = dated(Game.new(TWO_BOXES, NAMES[:2]))
    hosts = after(start, Score(0, "ones", points=1), Score(0, "chance", points=9), Total(1, 20))
    host.page.request.post(f"{host.home}api/games", data=record.write(hosts))
    late = after(start, Score(1, "ones", points=2), Score(1, "chance", points=19))
    host.open(f"{host.home}join")
    file = {"name": "ben.json", "mimeType": "text/plain", "buffer": record.dumps(late).encode()}
    host.page.get_by_label("File", exact=True).set_input_files(file)
    host.action("confirm").wait_for()
    host.wait()
    host.confirm()
    host.open()
    expect(host.refusals).to_have_text([re.compile("Ben: .* · Ada, Ben", re.DOTALL)] * 2)
    host.tap("Put Ben’s card in place of the total")
    host.expect_totals(10, 21)
    expect(host.refusals).to_have_count(0)
