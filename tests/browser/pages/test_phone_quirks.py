"""What some phones do differently, as far as Chromium can stand in for them."""

import base64

import pytest
from playwright.sync_api import expect

HOME_SCREEN_APP = """
navigator.standalone = true;
navigator.wakeLock.request = async () => {
  document.documentElement.dataset.locked = "yes";
  return {released: false, release() {}};
};
"""
BEFORE_IOS_18_4 = "delete window.cookieStore;"
SOUND_TRACKS = "video => video.srcObject.getAudioTracks().length"
# The colours at the QR code's edge and in its corner mark, in a screenshot of it.
LIGHT_AND_DARK = """async address => {
  const image = Object.assign(new Image(), {src: address});
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const row = pen.getImageData(1, image.height * 0.15, image.width / 4, 1).data;
  const greens = row.filter((_, at) => at % 4 === 1);
  return [greens[0], Math.min(...greens)];
}"""


def open_home_screen_app(player, script=""):
    player.page.add_init_script(HOME_SCREEN_APP + script)
    player.open()
    player.start()


def test_before_ios_18_4_a_video_with_silent_sound_keeps_the_screen_on(player):
    open_home_screen_app(player, BEFORE_IOS_18_4)
    video = player.page.locator("video")
    expect(video).to_have_js_property("videoWidth", 2)
    expect(video).to_have_js_property("paused", False)
    expect(video).to_have_js_property("muted", False)
    assert video.evaluate(SOUND_TRACKS) == 1

    video.evaluate("video => video.pause()")  # as an iPhone leaves it until there is a tap
    player.tap(player.box("ones"))
    expect(video).to_have_js_property("paused", False)
    player.tap("Close")
    player.tap("Opening page")
    expect(video).to_be_hidden()


def test_from_ios_18_4_the_wake_lock_does(player):
    open_home_screen_app(player)
    expect(player.page.locator("html")).to_have_attribute("data-locked", "yes")
    expect(player.page.locator("video")).to_be_hidden()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_qr_code_stays_black_on_white_in_a_forced_dark_mode(player, theme):
    player.start()
    player.tap("Invite")
    player.page.locator("#chrome").evaluate("(page, theme) => page.dataset.theme = theme", theme)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    picture = player.page.get_by_role("img", name="QR code of the link").screenshot()
    address = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    assert player.page.evaluate(LIGHT_AND_DARK, address) == [255, 0]


def test_a_phone_offers_shortcuts_only_once_it_has_a_keyboard(player):
    player.open(f"{player.home}settings")
    shortcuts = player.page.get_by_role("switch", name="Keyboard shortcuts")
    expect(shortcuts).to_be_hidden()
    player.page.keyboard.press("Tab")
    expect(shortcuts).to_be_checked()
