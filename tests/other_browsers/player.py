"""Someone with a phone, for the browsers that Selenium drives."""

import base64

from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 120  # Python has to start in the browser
PAGE_CHANGED = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
)
# In one step, so that the page cannot change between the checks.
FIND_TAPPABLE = """
const [selector, text] = arguments;
const leavingSheet = ".on-sheet-entry:not(:has(dialog[open]))";
if (document.documentElement.matches(".busy, .settling, " + leavingSheet)) return null;
const within = document.querySelector("dialog[open]") ?? document;
return [...within.querySelectorAll(selector)].find((element) => {
  const name = element.getAttribute("aria-label") ?? element.innerText;
  return element.getClientRects().length && name.trim().startsWith(text);
});
"""
VISIBLE_TEXTS = """
return [...document.querySelectorAll(arguments[0])]
  .filter((element) => element.getClientRects().length)
  .map((element) => element.innerText.trim());
"""
# WebKit's test browser would ask where to save, in a window that Selenium cannot reach.
CATCH_DOWNLOAD = """
const createObjectURL = URL.createObjectURL;
let savedBlob;
URL.createObjectURL = (blob) => createObjectURL((savedBlob = blob));
HTMLAnchorElement.prototype.click = function () {
  const reader = new FileReader();
  reader.onload = () => (window.download = [this.download, reader.result.split(",").at(-1)]);
  reader.readAsDataURL(savedBlob);
};
"""


class Player:
    def __init__(self, driver):
        self.driver = driver

    def wait_until(self, condition, what):
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, PAGE_CHANGED)
        try:
            return waiting.until(lambda _: condition())
        except exceptions.TimeoutException:
            raise AssertionError(f"waited for {what}, and saw {self.texts('body')}") from None

    def find(self, selector):
        return self.wait_until(
            lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector
        )

    def texts(self, selector):
        return self.driver.execute_script(VISIBLE_TEXTS, selector)

    def open(self, address):
        """Also in place of `refresh`, which in Firefox skips the service worker."""
        self.driver.get(address)

    def wait_until_ready(self):
        self.find("html[data-offline=ready]")

    def tap(self, selector="a, button", text=""):
        def click():
            element = self.driver.execute_script(FIND_TAPPABLE, selector, text)
            if element:
                element.click()
            return element

        self.wait_until(click, f"{selector} {text}")

    def start(self):
        """For the two players that the opening page offers."""
        for seat, name in enumerate(("Ada", "Ben")):
            self.find(f"#name-{seat}").send_keys(name)
        self.tap("[data-action=start]")
        return self.find("#game").get_attribute("data-game")

    def write(self, box, points):
        self.tap(f"[data-box={box}]:is(:not([data-pad]), .shown > *)")  # also on the pad
        self.tap(f'[data-points="{points}"]')

    def write_fixed(self, box):
        self.tap(f"[data-quick={box}]")

    def expect_totals(self, *totals):
        def shown():
            return [set(self.texts(f'[data-total="{seat}"]')) for seat in range(len(totals))]

        self.wait_until(lambda: shown() == [{str(total)} for total in totals], f"totals {totals}")

    def expect_card(self, name):
        self.find(f'main[aria-label="{name}’s card"]')

    def expect_text(self, text):
        self.wait_until(lambda: text in self.texts("body")[0], text)

    def download(self, text, folder):
        """Tap the link with this text, and return the file that it saves."""
        self.driver.execute_script(CATCH_DOWNLOAD)
        self.tap(text=text)
        name, content = self.wait_until(
            lambda: self.driver.execute_script("return window.download"), "a download"
        )
        (folder / name).write_bytes(base64.b64decode(content))
        return folder / name
