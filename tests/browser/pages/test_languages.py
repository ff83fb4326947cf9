"""Italian and Albanian on a phone: longer words must break nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import roll, score
from tests.browser.support.scenes import keep_games
from tests.support.scorebook import over
from yahtzee.rules import RULES

LOCALES = ("it-IT", "sq-AL")

# Words that are split over two lines, or that leave the screen.
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen, .written small")) continue;
    for (const word of text.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const parts = range.getClientRects();
      if (parts.length > 1 || parts[0]?.right > innerWidth) broken.push(word[0]);
    }
  }
  return broken;
}"""
SCROLLS_BY = "card => [card.scrollWidth - card.clientWidth, card.scrollHeight - card.clientHeight]"


@pytest.mark.parametrize("locale", LOCALES)
def test_every_card_fits_with_its_words_whole(phone, sit_down, locale):
    player = phone(locale=locale)
    for rules in RULES.values():
        box = rules.boxes[0 if rules.columns[-1].order else -1]
        filled = score(0, rules.joker.box if rules.joker else box.id, 0, rules.columns[-1].id)
        for moves in ([filled], [filled, roll(0, *(3, 3, 6, 3, 6, 1)[: rules.dice])]):
            sit_down(player, rules.id, ["Ada"], moves, virtual_dice=len(moves) > 1)
            assert player.page.evaluate(BROKEN_WORDS) == [], rules.id
            sideways, down = player.page.get_by_role("main").evaluate(SCROLLS_BY)
            is_long = len(rules.boxes) > (15 if len(rules.columns) == 1 else 12)
            assert (sideways, 0 if is_long else down) == (0, 0), rules.id


@pytest.mark.parametrize("locale", LOCALES)
def test_no_word_is_broken_on_the_other_pages_or_a_large_card(phone, sit_down, locale):
    player, game = phone(locale=locale), over({"Ada": 20, "Bledar": 18})
    keep_games(player, game)
    pages = ["", "history", "records", "records/player?name=ada", "data", "dice", "rules/yatzy"]
    for address in (*pages, f"games/{game.id}", f"games/{game.id}/players", "settings"):
        player.open(player.home + address)
        assert player.page.evaluate(BROKEN_WORDS) == [], address
    player.tap(player.page.locator("#large_card"))
    for rules in ("yatzy", "advanced"):
        sit_down(player, rules, ["Ada"])
        assert player.page.evaluate(BROKEN_WORDS) == [], rules


def test_changing_the_language_changes_the_page_the_picker_and_the_speech(phone, sit_down):
    player = phone(locale="it-IT")
    sit_down(player, "classic", ["Ada", "Bledar"])
    player.tap("Menu e impostazioni")
    player.tap("Impostazioni")
    player.tap(player.choice("Shqip"))
    expect(player.page.locator("html")).to_have_attribute("lang", "sq")
    expect(player.page).to_have_title("Cilësimet · Yahtzee")
    player.tap("Mbrapa")
    player.tap("Tresha: bosh")
    expect(player.sheet).to_have_accessible_name("Ada · Tresha")
    player.tap(player.value(9))
    expect(player.page.locator("#speech")).to_have_text("Ada: Tresha 9. Radhën e ka Bledar")
