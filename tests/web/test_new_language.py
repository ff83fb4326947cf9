"""A language needs only its catalog: here a made-up one for Hungary."""

import io
import shutil
import zipfile

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from tests.support.scorebook import over
from tests.web.visitor import Visitor
from yahtzee import paths, record
from yahtzee.game import names
from yahtzee.web import alphabet, languages
from yahtzee.web.assets import release

CACHES = (languages.codes, names._placeholders, release.bundle)


def forget():
    for each in CACHES:
        each.cache_clear()


@pytest.fixture
def hungarian(tmp_path, monkeypatch):
    folder = shutil.copytree(paths.TRANSLATIONS, tmp_path / "translations")
    catalog = Catalog("hu", fuzzy=False)
    catalog.add(names.BLANK, "%(number)s. játékos")
    catalog.add(alphabet.LETTERS, "a b c cs d dz dzs e", context=alphabet.LETTERS.context)
    (folder / "hu/LC_MESSAGES").mkdir(parents=True)
    with (folder / "hu/LC_MESSAGES/messages.mo").open("wb") as file:
        write_mo(file, catalog)
    monkeypatch.setattr(paths, "TRANSLATIONS", folder)
    forget()
    yield
    forget()


def test_its_records_leave_out_the_nameless_and_follow_its_alphabet(hungarian, client):
    people = ["Cuci", "Csaba", "Dzz", "Dzsenifer"]
    game = over(dict.fromkeys(["2. játékos", *sorted(people)], 9))
    visitor = Visitor(client)
    client.post("/api/games", json=record.write(game))
    page = visitor.open("/records", headers={"Accept-Language": "hu"})
    assert [name for name in page.one(id="people").text.split() if name in people] == people
    assert "játékos" not in page.one(id="people").text


def test_a_phone_without_its_catalog_knows_its_nameless_too(hungarian, tmp_path, monkeypatch):
    zipfile.ZipFile(io.BytesIO(release.bundle())).extractall(tmp_path / "phone")
    monkeypatch.setattr(paths, "TRANSLATIONS", tmp_path / "phone/yahtzee/translations")
    forget()
    assert list(map(names.is_placeholder, ["2. Játékos", "Igrač 1", "Játékos"])) == [1, 1, 0]


@pytest.mark.parametrize(
    "word", ["Player", "Spieler", "Jugador", "Joueur", "Igrač", "Giocatore", "Lojtari", "Spelare"]
)
def test_the_nameless_of_released_games_stay_out_of_the_records(word):
    assert names.is_placeholder(f"{word} 2")
