"""Every language on a small phone: longer words must break nothing."""

from playwright.sync_api import expect

from tests.browser.support import addresses
from yahtzee.web import languages

# The test's own app draws each page, and one open browser page lays them out, which is quick.
SHOW = """([html, target, language]) => {
  document.documentElement.lang = language;
  const sheet = document.querySelector("#sheet");
  document.querySelector("#sheet-body").replaceChildren();
  document.querySelector(target).innerHTML = html;
  for (const folded of document.querySelectorAll("details")) folded.open = true;
  target === "#app" ? sheet.close() : sheet.open || sheet.showModal();
}"""
# Words that are split over two lines or cut short, or that leave the screen where nothing scrolls.
BROKEN_WORDS = """(target) => {
  const texts = document.createTreeWalker(document.querySelector(target), NodeFilter.SHOW_TEXT);
  const width = document.documentElement.clientWidth;
  const broken = document.documentElement.scrollWidth > width ? ["the page is too wide"] : [];
  const range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    range.selectNodeContents(text);
    const lines = range.getClientRects();
    if (lines.length < 2 && !(lines[0]?.right > width)) continue;
    if (text.parentElement.closest(".unseen, .written small, .resume small, svg")) continue;
    const scrolls = text.parentElement.closest(".scrolls, .large .card");
    for (const word of text.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const parts = range.getClientRects();
      if (parts.length > 1 || (!scrolls && parts[0]?.right > width)) broken.push(word[0]);
    }
  }
  return broken;
}"""
SCROLLS_BY = """() => {
  const card = document.querySelector("#card");
  return [card.scrollWidth - card.clientWidth, card.scrollHeight - card.clientHeight];
}"""


def broken_words(player, client, address, language):
    assert languages.catalog(language), f"{language} is not compiled, and would pass as English"
    headers = {"HX-Request-Type": "partial", "Accept-Language": language}
    answer = client.get(address, headers=headers, follow_redirects=True)
    assert answer.status_code == (404 if address == "/nowhere" else 200), address
    target = answer.headers["HX-Retarget"]
    both = f"shown => (({SHOW})(shown), ({BROKEN_WORDS})(shown[1]))"
    return player.page.evaluate(both, [answer.text, target, language])


def test_every_card_and_page_fits_320_px_in_every_language(phone, client):
    player, faults = phone(viewport={"width": 320, "height": 568}), {}
    cards = {address: rules.id for rules, address in addresses.cards(client)}
    for is_large, shown in ((False, [*cards, *addresses.pages(client)]), (True, [*cards][::2])):
        client.post("/settings", data={"large_card": "on" if is_large else ""})
        for address in shown:
            for language in languages.codes():
                broken = broken_words(player, client, address, language)
                if address in cards and not is_large and player.page.evaluate(SCROLLS_BY)[0]:
                    broken.append("the card scrolls sideways")
                if broken:
                    faults[language, cards.get(address) or address[-30:], is_large] = broken
    assert not faults, "\n".join(f"{where}: {words}" for where, words in faults.items())


def test_the_shorter_cards_need_no_scrolling_at_360_by_640_in_any_language(player, client):
    scrolling = []
    for rules, address in addresses.cards(client):
        is_short = len(rules.boxes) <= (15 if len(rules.columns) == 1 else 12)
        for language in languages.codes() if is_short else ():
            broken = broken_words(player, client, address, language)
            if broken or player.page.evaluate(SCROLLS_BY) != [0, 0]:
                scrolling.append((rules.id, language, broken))
    assert scrolling == []


def test_changing_the_language_changes_the_page_the_picker_and_the_speech(phone, sit_down):
    player = phone(locale="it-IT")
    sit_down(player, "classic", ["Ada", "Bledar"])
    player.tap("Menu e impostazioni")
    player.tap("Altro")
    player.tap("Impostazioni")
    player.choose_language("Shqip")
    expect(player.page.locator("html")).to_have_attribute("lang", "sq")
    expect(player.page).to_have_title("Cilësimet · Yahtzee")
    player.tap("Mbrapa")
    player.tap("Tresha: bosh")
    expect(player.sheet).to_have_accessible_name("Ada · Tresha")
    player.tap(player.value(9))
    expect(player.page.locator("#speech")).to_have_text("Ada: Tresha 9. Radhën e ka Bledar")
