"""A language is one catalog: here a made-up one for Brazil, on the static site."""

import shutil

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from playwright.sync_api import expect

from tests.browser.support.static_host import SITE_PATH, StaticHost
from yahtzee import paths
from yahtzee.offline import site
from yahtzee.web import languages
from yahtzee.web.assets import release


@pytest.fixture
def site_with_portuguese(tmp_path, monkeypatch):
    folder = shutil.copytree(paths.TRANSLATIONS, tmp_path / "translations")
    catalog = Catalog("pt_BR", fuzzy=False)
    catalog.add("Start game", "Começar")
    (folder / "pt_BR/LC_MESSAGES").mkdir(parents=True)
    with (folder / "pt_BR/LC_MESSAGES/messages.mo").open("wb") as file:
        write_mo(file, catalog)
    caches = (languages.codes, release.bundle, release._piece_offsets)
    with monkeypatch.context() as patched:
        patched.setattr(paths, "TRANSLATIONS", folder)
        for each in caches:
            each.cache_clear()
        site.write(tmp_path / "host" / SITE_PATH)
    for each in caches:
        each.cache_clear()
    return tmp_path / "host"


def test_a_phone_fetches_only_its_language_and_has_its_dates_offline(phone, site_with_portuguese):
    with StaticHost(site_with_portuguese) as host:
        player = phone(host.url, locale="pt-PT", service_workers="allow")
        player.wait_until_ready()
        player.tap("Começar")
    fetched = {path.rpartition("/")[2] for path in host.asked if "language-" in path}
    assert fetched == {"language-pt_BR.bin"}
    player.tap("Opening page")
    expect(player.page.locator("time")).to_contain_text(" de ")
    player.tap("Menu")
    player.tap("Settings")
    player.choose_language("Italiano")
    player.expect_text("This language needs the network once.")
