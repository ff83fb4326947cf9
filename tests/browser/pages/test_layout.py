"""Cards fit a phone, and nothing is cut off on a smaller or stranger screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import scenes
from tests.browser.support.positions import roll, score

NAMES = ["Ada", "Bledar", "Chiara", "Bartholomew"]
BOXES = {"basic": 13, "classic": 14, "official": 13, "yatzy": 15, "advanced": 60}
RECTANGLES = "elements => elements.map(element => element.getBoundingClientRect().toJSON())"

CUT_OFF = """elements => elements.flatMap(element => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), cut = [];
  while (texts.nextNode()) {
    const text = document.createRange();
    text.selectNode(texts.currentNode);
    const {left, right, width} = text.getBoundingClientRect();
    const isSeen = width && !texts.currentNode.parentElement.closest(".unseen");
    if (isSeen && (left < 0 || right > document.documentElement.clientWidth)) cut.push(`${text}`);
  }
  return cut;
})"""


def busiest_tray(player, sit_down, rules, virtual):
    """With as many buttons under the card as these rules ever have."""
    column = "free" if rules == "advanced" else "main"
    moves = [score(seat, "yahtzee", 0, column) for seat in range(len(NAMES))]
    moves += [roll(0, 3, 3, 6, 3, 6)] * virtual
    sit_down(player, rules, NAMES, moves, virtual_dice=virtual)


def controls(player):
    page = player.page
    return page.locator("header, footer").locator("a, button, [data-die]").filter(visible=True)


@pytest.mark.parametrize("rules", BOXES)
def test_the_whole_card_is_in_view_with_targets_large_enough(player, sit_down, rules):
    for virtual in (False, True):
        busiest_tray(player, sit_down, rules, virtual)
        card = player.page.get_by_role("main").bounding_box()
        boxes = player.boxes.evaluate_all(RECTANGLES)
        others = controls(player).or_(player.page.locator("[data-quick]")).evaluate_all(RECTANGLES)
        assert len(boxes) == BOXES[rules]
        assert max(box["bottom"] for box in boxes) <= card["y"] + card["height"]
        assert max(each["bottom"] for each in boxes + others) <= 640
        assert max(each["right"] for each in boxes + others) <= 360
        smallest = min(min(box["width"], box["height"]) for box in boxes)
        assert smallest >= (24 if rules == "advanced" else 44)
        assert min(min(each["width"], each["height"]) for each in others) >= 44


@pytest.mark.parametrize(
    ("rules", "virtual"), [("official", False), ("advanced", False), ("advanced", True)]
)
@pytest.mark.parametrize(
    ("width", "height", "text_size"),
    [(320, 568, 16), (640, 360, 16), (360, 640, 32)],
    ids=["narrow", "landscape", "large text"],
)
def test_every_button_is_whole_and_every_box_within_reach(
    phone, sit_down, width, height, text_size, rules, virtual
):
    player = phone(viewport={"width": width, "height": height})
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    busiest_tray(player, sit_down, rules, virtual)
    expect(player.page.locator("html")).to_have_css("font-size", f"{text_size}px")
    buttons = player.page.locator("footer").locator("a, button").evaluate_all(RECTANGLES)
    assert min(button["left"] for button in buttons) >= 0
    assert max(button["right"] for button in buttons) <= width
    assert max(button["bottom"] for button in buttons) <= height
    for box in (player.boxes.first, player.boxes.last):
        box.scroll_into_view_if_needed()
        expect(box).to_be_in_viewport(ratio=0.95)


def test_no_text_runs_off_a_narrow_screen(phone, sit_down):
    player = phone(viewport={"width": 320, "height": 568})
    texts = player.page.locator("h1, h2, th, p, dd, label, button")
    assert texts.evaluate_all(CUT_OFF) == []
    player.tap("Menu")
    player.tap("Rules")
    assert texts.evaluate_all(CUT_OFF) == []
    for rules in ("yatzy", "advanced"):
        busiest_tray(player, sit_down, rules, virtual=False)
        assert texts.evaluate_all(CUT_OFF) == []


def test_totals_in_the_thousands_fit_their_seats(player, sit_down):
    best = {"sixes": 30, "straight": 50, "full_house": 58, "four_of_a_kind": 44, "yahtzee": 80}
    moves = [
        score(seat, box, points, column)
        for seat in range(6)
        for column in ("first_roll", "announced")
        for box, points in best.items()
    ]
    sit_down(player, "advanced", [*NAMES, "Di", "Ed"], moves)
    player.expect_totals(1310)
    spills = player.seats.evaluate_all("seats => seats.map(s => s.scrollWidth - s.clientWidth)")
    assert spills == [0] * 6


@pytest.mark.parametrize(
    ("width", "height", "insets"),
    [
        (390, 844, {"top": 47, "bottom": 34, "left": 0, "right": 0}),
        (844, 390, {"top": 0, "bottom": 21, "left": 47, "right": 47}),
    ],
    ids=["upright", "on its side"],
)
def test_nothing_lies_under_a_notch_or_a_system_bar(phone, sit_down, width, height, insets):
    player = phone(viewport={"width": width, "height": height})
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    busiest_tray(player, sit_down, "advanced", virtual=True)
    for element in controls(player).or_(player.boxes).evaluate_all(RECTANGLES):
        assert insets["top"] <= element["top"] < element["bottom"] <= height - insets["bottom"]
        across = (element["left"] + element["right"]) / 2
        assert insets["left"] + 12 <= across <= width - insets["right"] - 12


def test_dark_follows_the_system(player):
    page = player.page.locator("html")
    expect(page).to_have_css("background-color", "rgb(20, 82, 63)")
    player.page.emulate_media(color_scheme="dark")
    expect(page).to_have_css("background-color", "rgb(14, 47, 37)")


def test_a_name_without_a_space_leaves_its_total_in_view_in_the_lists(phone):
    player = phone(viewport={"width": 320, "height": 568})
    scenes.keep_games(player, scenes.over({"W" * 50: 20, "Ada": 10}, 0))
    for address in ("history", "records", "records/player?name=Ada"):
        player.open(player.home + address)
        assert player.page.evaluate("document.documentElement.scrollWidth") == 320, address
