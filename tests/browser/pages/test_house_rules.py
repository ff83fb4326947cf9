"""Making a house card with scripts running, and sending it."""

from playwright.sync_api import expect

from tests.browser.support.static_host import StaticHost


def make_card(player):
    player.name_fields.first.fill("Ada")
    player.tap(player.page.locator("#change-card"))
    player.tap("Make house rules")
    player.page.get_by_label("Name", exact=True).fill("Gran’s")
    player.button("Full house: more").click()
    player.tap(player.page.get_by_role("button", name="All boxes"))
    player.tap("Remove Chance")
    player.page.go_back()
    expect(player.button("All boxes (13)")).to_be_visible()
    player.wait()
    player.tap("Save and play")


def test_back_and_the_opening_page_keep_what_was_typed(player):
    make_card(player)
    expect(player.name_fields.first).to_have_value("Ada")
    player.tap(player.action("start"))
    expect(player.boxes).to_have_count(13)
    expect(player.quick("full_house")).to_have_text("26")


def test_a_card_is_made_on_the_static_site_and_its_link_opens_there(installing_phone, site_files):
    with StaticHost(site_files) as host:
        player = installing_phone(host.url)
        player.wait_until_ready()
        make_card(player)
        player.tap(player.page.locator("#change-card"))
        player.tap("Rules of Gran’s")
        link = player.page.get_by_label("Send it as a link").input_value()
        assert link.startswith(f"{host.url}?card=")
        friend = installing_phone(link)
        friend.wait_until_ready()
        friend.tap("Keep this card")
        friend.expect_text("This card is among yours.")


def test_the_editor_keeps_what_is_typed_through_a_reload_and_the_systems_back(player):
    page, name = player.page, player.page.get_by_label("Name", exact=True)
    player.tap(page.locator("#change-card"))
    player.tap("Make house rules")
    player.tap("Back")
    player.tap("Make house rules")
    name.fill("Gran’s")
    page.reload()
    expect(name).to_have_value("Gran’s")
    player.tap(page.get_by_role("button", name="Dice, rolls and columns"))
    player.button("Rolls in a turn: more").click()
    page.go_back()
    player.expect_text("5 dice · 4 rolls · 1 column")
    name.fill("Grandpa’s")
    page.go_back()
    player.expect_text("Your changes are not saved yet.")
    expect(name).to_have_value("Grandpa’s")
    player.tap("Keep editing")
    player.tap("Back")
    player.tap("Discard them")
    expect(page.locator("#editor")).to_have_count(0)


LISTS_TOO_NARROW = """() => [...document.querySelectorAll("#editor select")].filter((list) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(list).font;
  const longest = Math.max(...[...list.options].map(({ text }) => pen.measureText(text).width));
  return list.offsetWidth < Math.min(longest + 20, list.parentElement.clientWidth - 8);
}).map((list) => list.id)"""


def test_the_editors_lists_have_room_for_their_options(phone, home):
    player = phone(locale="de", viewport={"width": 320, "height": 568})
    for page in ("turn", "boxes", "box:straight"):
        player.open(f"{home}house-rules?card=yamb&do=go:{page}")
        assert player.page.evaluate(LISTS_TOO_NARROW) == []
