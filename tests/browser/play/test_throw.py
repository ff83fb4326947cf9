"""Dice in the air."""

from playwright.sync_api import expect

from tests.browser.support.guests import play_elsewhere
from tests.browser.support.positions import roll

# Each throw stands still in mid-air, and its flights are noted.
FREEZE = """() => {
  const animate = Element.prototype.animate;
  window.flights = [];
  Element.prototype.animate = function (frames, options) {
    const animation = animate.call(this, frames, options);
    flights.push([frames, options.duration]);
    animation.pause();
    return animation;
  };
}"""


def fronts(player):
    pictures = player.page.locator(".flying i:first-child use").all()
    return [int(picture.get_attribute("href")[2:]) for picture in pictures]


def test_both_phones_see_one_throw_and_a_tap_only_skips_it(phone, sit_down):
    player, other = phone(reduced_motion="no-preference"), phone(reduced_motion="no-preference")
    sit_down(player, "basic", ["Ada"])
    other.open(player.page.url)
    for each in (player, other):
        each.page.evaluate(FREEZE)
    player.action("roll").click()
    expect(other.page.locator(".flying")).to_have_count(5)
    landing = fronts(other)
    for use, face in zip(
        player.page.locator(".flying i:first-child use").all(), landing, strict=True
    ):
        expect(use).to_have_attribute("href", f"#f{face}")
    expect(player.box("chance")).not_to_contain_text(str(sum(landing)))
    expect(other.box("chance").locator(".slot")).to_be_hidden()
    flights = player.page.evaluate("flights")
    assert flights == other.page.evaluate("flights")
    assert max(duration for _, duration in flights) <= 800

    place = player.box("chance").bounding_box()
    player.page.mouse.click(place["x"] + 20, place["y"] + 20)
    expect(player.box("chance").locator(".slot")).to_have_text(str(sum(landing)))
    assert player.dice() == landing
    player.expect_totals(0)


def test_the_throw_starts_before_its_answer_and_ends_by_itself(phone, sit_down):
    player, held = phone(reduced_motion="no-preference"), []
    sit_down(player, "basic", ["Ada"], [roll(0, 1, 2, 3, 4, 6)])
    player.hold(0, 1)
    player.page.route("**/roll", lambda route: held.append(route))
    with player.page.expect_request("**/roll"):
        player.action("roll").click()
    expect(player.page.locator(".flying")).to_have_count(3)
    expect(player.page.locator("[data-die] .die:visible")).to_have_count(2)
    held[0].continue_()
    expect(player.page.locator(".flying")).to_have_count(0)
    assert player.dice()[:2] == [1, 2]


def test_dice_that_lie_are_not_thrown_again_when_the_network_returns(phone, sit_down):
    player = phone(reduced_motion="no-preference")
    sit_down(player, "basic", ["Ada"], [roll(0, 1, 2, 3, 4, 6)])
    player.page.evaluate(FREEZE)
    player.page.wait_for_function(
        "() => document.querySelector('[data-throw]') || !dispatchEvent(new Event('online'))",
        polling=200,
    )
    assert not player.page.evaluate("flights")


def test_five_alike_are_cheered_and_nothing_flies_with_reduced_motion(player, sit_down):
    sit_down(player, "basic", ["Ada"])
    play_elsewhere(player, roll(0, 4, 4, 4, 4, 4))
    expect(player.page.locator(".cheer")).to_contain_text("Yahtzee!")
    expect(player.page.locator(".flying")).to_have_count(0)
