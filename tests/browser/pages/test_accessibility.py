"""WCAG 2.2 AA: what axe-core can check, on every page and dialog, light and dark."""

from pathlib import Path

import pytest

from tests.browser.support.scenes import TOURS

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Only colours differ in the dark.
RULES = {"light": TAGS, "dark": ["cat.color"]}
OPTIONS = {"resultTypes": ["violations"], "rules": {"color-contrast-enhanced": {"enabled": False}}}
RUN = """async options => (await axe.run(options)).violations.flatMap(
  ({id, nodes}) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`))"""


def violations(page):
    if page.evaluate("!window.axe"):
        page.evaluate(AXE.read_text("utf-8"))  # a script tag would break the page's CSP
    found = []
    for scheme, tags in RULES.items():
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}, {each}" for each in page.evaluate(RUN, {**OPTIONS, "runOnly": tags})]
    return found


@pytest.mark.parametrize("tour", TOURS)
def test_axe_finds_nothing(player, tour):
    found = [f"{scene}, {each}" for scene in tour(player) for each in violations(player.page)]
    assert not found, "\n".join(found)


def test_axe_would_find_a_faint_text_in_the_dark_and_a_nameless_button(player):
    player.page.get_by_role("main").evaluate(
        """main => {
          main.prepend(document.createElement("button"));
          main.querySelector("h2").style.color = "#333";
        }"""
    )
    found = {each.partition(":")[0] for each in violations(player.page)}
    assert found >= {"light, button-name", "dark, color-contrast"}
