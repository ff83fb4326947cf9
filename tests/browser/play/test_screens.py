"""The card on a phone, large, and as a tablet's pad."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.guests import play_elsewhere
from tests.browser.support.positions import only_chance_left, roll, score

EIGHT = [
    *("Alexandra", "Alexander", "Grandma Elizabeth Montgomery", "Bartholomew"),
    *("Maximiliana", "Christopher", "Konstantinos", "Wilhelmina"),
]
SMALL = {"width": 320, "height": 568}
UPRIGHT, SIDEWAYS = {"width": 768, "height": 1024}, {"width": 1024, "height": 768}

BROKEN_WORDS = """names => names.flatMap(name => {
  const text = name.firstChild;
  return [...text.data.matchAll(/\\w+/g)].filter(word => {
    const range = document.createRange();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return new Set([...range.getClientRects()].map(line => line.top)).size > 1;
  }).map(word => word[0]);
})"""
RECORD_SPEECH = "speechSynthesis.speak = ({ text }) => (window.spoken ??= []).push(text.trim())"


def pad_box(player, seat, box):
    return player.page.locator(f'[data-pad="{seat}"][data-box="{box}"]')


def switch_on(player, name):
    player.open(f"{player.home}settings")
    player.tap(player.page.get_by_role("switch", name=name))


def test_eight_long_names_are_told_apart_and_all_in_view(phone, sit_down):
    player = phone(viewport=SMALL)
    sit_down(player, "official", EIGHT, [score(seat, "ones", 1) for seat in range(7)])
    marks = player.seats.locator(".badge").evaluate_all("all => all.map(one => one.dataset.mark)")
    assert len(set(marks)) == 8
    for seat in player.seats.all():
        expect(seat).to_be_in_viewport(ratio=1)
    expect(player.page.locator('[data-owner="7"]')).to_have_text("Wilhelmina")


def test_names_never_break_in_mid_word(phone, sit_down):
    player = phone(viewport=SMALL)
    ends = [score(seat, "chance", 5 + seat) for seat in range(8)]
    sit_down(player, "official", EIGHT, [*only_chance_left(8), *ends])
    address = player.page.url
    for path in ("", "?seat=2", "/overview", "/print", "/log"):
        player.open(address + path)
        assert player.page.locator("bdi:not(.unseen)").evaluate_all(BROKEN_WORDS) == [], path


def test_a_card_that_scrolls_says_so_and_the_next_starts_at_its_top(phone, sit_down):
    player = phone(viewport={"width": 320, "height": 470})
    sit_down(player, "yatzy", EIGHT)
    more = player.page.locator("#card.more")
    expect(more).to_be_visible()
    player.page.get_by_role("main").evaluate("card => card.scrollTo(0, 999)")
    expect(more).to_be_hidden()
    player.write_fixed("yahtzee")
    expect(player.boxes.first).to_be_in_viewport(ratio=1)
    expect(more).to_be_visible()


def test_the_last_box_is_in_view_under_eight_long_names_and_what_it_takes_to_win(phone, sit_down):
    player = phone(viewport={"width": 320, "height": 568}, locale="de")
    names = [f"Maximiliane Alexandra {number}" for number in range(8)]
    chances = [score(seat, "chance", 10 + seat) for seat in range(7)]
    sit_down(player, "official", names, [*only_chance_left(8), *chances])
    expect(player.page.locator("[data-needs]")).to_be_visible()
    expect(player.box("chance")).to_be_in_viewport(ratio=0.95)
    card = player.page.locator("#card")
    card.evaluate("card => card.scrollTo(0, 0)")
    player.tap("Menü und Einstellungen")
    assert card.evaluate("card => card.scrollTop") == 0


@pytest.mark.parametrize(("rules", "count"), [("official", 5), ("maxi_yatzy", 6)])
def test_a_phone_on_its_side_keeps_the_dice_beside_the_card(phone, sit_down, rules, count):
    player = phone(viewport={"width": 568, "height": 320})
    moves = [roll(0, *range(1, count + 1))]
    sit_down(player, rules, ["Ada", "Ben"], moves, virtual_dice=True, coach=True)
    last = player.die(count - 1).bounding_box()
    assert last["x"] + last["width"] <= player.page.locator("#card").bounding_box()["x"]


def test_only_the_first_game_gives_tips(player):
    tip = player.page.locator(".tip")
    player.start(dice="Virtual dice")
    player.roll()
    expect(tip).to_have_text("Tap dice to keep them")
    player.roll()
    player.roll()
    expect(tip).to_have_text("Tap a box")
    player.tap(player.box("chance"))
    expect(tip).to_be_hidden()
    player.open()
    player.start(dice="Real dice")
    expect(tip).to_be_hidden()


def test_the_large_card_is_one_column_and_half_as_big_again(player, sit_down):
    def sizes():
        sit_down(player, "official", ["Ada"], [score(0, "ones", 3)])
        size = "element => parseFloat(getComputedStyle(element).fontSize)"
        parts = ("[data-owner]", ".name", ".slot")
        return [player.page.locator(part).first.evaluate(size) for part in parts]

    usual = sizes()
    switch_on(player, "Large card")
    assert sizes() == pytest.approx([1.5 * size for size in usual])
    assert len({box.bounding_box()["x"] for box in player.boxes.all()}) == 1


def test_scores_are_spoken_only_when_asked_for(player, sit_down):
    def spoken():
        sit_down(player, "official", ["Ada", "Ben"])
        player.page.evaluate(f"() => {{ {RECORD_SPEECH} }}")
        player.write("threes", 9)
        player.show_card("Ada")
        return player.page.evaluate("window.spoken")

    assert spoken() is None
    switch_on(player, "Speak the scores")
    assert spoken() == ["Ada: Threes 9. Ben’s turn"]


@pytest.mark.parametrize("viewport", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_the_pad_fills_a_tablet_and_every_box_can_be_tapped(phone, sit_down, viewport):
    player = phone(viewport=viewport)
    sit_down(player, "yatzy", ["Ada", "Ben", "Cleo", "Di"])
    expect(player.page.locator("[data-pad]")).to_have_count(60)
    pad = player.page.get_by_role("table").bounding_box()
    assert pad["width"] > 0.95 * viewport["width"]
    assert pad["height"] > 0.8 * viewport["height"]
    expect(pad_box(player, 3, "yahtzee")).to_be_in_viewport(ratio=1)
    for seat, points in ((0, 4), (2, 6), (0, 8)):  # a turn, a visit, and a correction
        player.tap(pad_box(player, seat, "twos"))
        player.tap(player.value(points))
        if seat == 2:
            player.tap(player.action("confirm"))
    player.expect_totals(8, 0, 6, 0)
    expect(player.page.locator("[data-owner]")).to_have_text("Ben")


@pytest.mark.parametrize("count", [8, 20])
def test_the_pad_follows_the_turn_past_its_edge(phone, sit_down, count):
    player = phone(viewport=UPRIGHT)
    names = [f"Konstantinopoulos {number}" for number in range(count)]
    sit_down(player, "official", names, [score(seat, "ones", 1) for seat in range(count - 2)])
    expect(pad_box(player, count - 2, "ones")).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#card.more-left")).to_be_visible()
    for seat in (count - 2, count - 1):
        play_elsewhere(player, score(seat, "ones", 1))
        expect(pad_box(player, (seat + 1) % count, "twos")).to_be_in_viewport(ratio=1)
        pad_box(player, (seat + 1) % count, "twos").click(trial=True)
    player.expect_totals(*[1] * count)


def test_the_card_and_the_pad_change_with_the_window(player, sit_down):
    sit_down(player, "official", ["Ada", "Ben"])
    player.page.set_viewport_size(SIDEWAYS)
    expect(player.boxes).to_have_count(26)
    player.page.set_viewport_size(SMALL)
    expect(player.boxes).to_have_count(13)


def test_an_old_cheer_does_not_come_again_with_the_pad(phone, sit_down):
    player = phone(viewport=SIDEWAYS)
    sit_down(player, "official", EIGHT[:2], [score(0, "yahtzee", 50)])
    expect(pad_box(player, 1, "ones")).to_be_visible()
    assert player.page.locator(".cheer").count() == 0


def test_a_large_card_has_room_for_a_long_name(phone, sit_down):
    player = phone(viewport=SMALL)
    switch_on(player, "Large card")
    points = {"yahtzee": 50, "large_straight": 40, "chance": 30}
    sit_down(player, "classic", ["Konstantinos"], [score(0, *each) for each in points.items()])
    name = player.page.locator("[data-owner]")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
