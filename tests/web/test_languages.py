"""Languages: the choice, errors, rules pages, dates and plurals."""

import pytest

from tests.support.scorebook import dated, over
from tests.support.stories import table, write
from tests.web.owner import Owner
from yahtzee import record
from yahtzee.rules import RULES
from yahtzee.web import alphabet, languages


@pytest.fixture
def owner(client):
    return Owner(client)


def speak(owner, header):
    owner.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = header


def language_of(page):
    return page.elements[0]["lang"]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("it-CH", "it"),
        ("SQ-xk,en;q=0.5", "sq"),
        ("ja-JP,ja;q=0.9,it;q=0.8,en;q=0.7", "it"),
        ("de-AT", "de"),
        ("es-419,en;q=0.5", "es"),
        ("en;q=0.3,sq;q=0.9", "sq"),
        ("it;q=0", "en"),
        ("sqq,ja,*", "en"),
        (";;q=x,", "en"),
    ],
)
def test_the_browser_chooses_the_language(owner, header, language):
    speak(owner, header)
    assert language_of(owner.open("/")) == language


def test_the_setting_overrides_the_browser_until_it_is_automatic_again(owner):
    owner.set(language="sq")
    speak(owner, "it")
    assert language_of(owner.open("/settings")) == "sq"
    assert language_of(owner.press("Ruaj", typed={"language": ""})) == "it"


def test_one_game_reads_in_each_phones_own_language(owner):
    game = dated(write(table(), twos=6))
    owner.keep(game)
    labels = []
    for language in ("it", "sq", "en"):
        speak(owner, language)
        labels.append(owner.open(f"/games/{game.id}").one(data_box="chance")["aria-label"])
    assert labels == ["Chance: casella vuota", "Çdo rast: bosh", "Chance: empty"]


@pytest.mark.parametrize(
    ("language", "refused", "missing"),
    [
        ("it", "Nessun tiro vale 7 in «Due».", "A questo indirizzo non c’è nulla."),
        ("sq", "Asnjë hedhje nuk jep 7 te “Dysha”.", "Në këtë adresë nuk ka asgjë."),
    ],
)
def test_errors_are_translated_with_their_boxes(owner, language, refused, missing):
    owner.sit_down(dated(table()))
    speak(owner, language)
    owner.press(data_box="twos")
    owner.press(data_points=2, typed={"points": "7"})
    assert owner.alert == refused
    assert missing in owner.open("/nowhere").text


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("language", sorted(set(languages.codes()) - {languages.ENGLISH}))
def test_no_sentence_of_the_rules_stays_english(owner, language, rules):
    def sentences():
        owner.open(f"/rules/{rules}")
        texts = (text for tag in ("p", "dd", "li") for text in owner.texts(tag))
        return {text for text in texts if text.endswith(".")}

    english = sentences()
    speak(owner, language)
    assert len(sentences()) == len(english) > 10
    assert not sentences() & english


@pytest.mark.parametrize(
    ("language", "date", "average"),
    [("en", "Jan 2, 2020", "10.5"), ("it", "2 gen 2020", "10,5"), ("sq", "2 jan 2020", "10,5")],
)
def test_dates_and_decimals_follow_the_language(owner, language, date, average):
    owner.keep(over({"Ada": 10}, 1), over({"Ada": 11}, 2))
    speak(owner, language)
    assert date in owner.history()[0]
    assert average in owner.figures("Ada").values()


@pytest.mark.parametrize(
    ("language", "count", "says"),
    [
        ("it", 1, "Ora su questo telefono c’è 1 partita."),
        ("it", 2, "Ora su questo telefono ci sono 2 partite."),
        ("hr", 1, "1 partija sada je na ovom mobitelu."),
        ("hr", 2, "2 partije sada su na ovom mobitelu."),
        ("hr", 5, "5 partija sada je na ovom mobitelu."),
        ("sq", 0, "0 lojëra janë tani në këtë telefon."),
        ("sq", 1, "1 lojë është tani në këtë telefon."),
    ],
)
def test_plurals_in_the_language_that_moves_to_the_new_phone(app, owner, language, count, says):
    owner.keep(*(over({"Ada": 5}) for _ in range(count)))
    owner.set(language=language)
    code = owner.open("/move", "POST").one(id="short-code").text
    new = Owner(app.test_client())
    new.open("/join", "POST", data={"code": code})
    assert new.alert == says


def test_a_blank_name_is_a_player_in_the_language_of_the_table(owner):
    speak(owner, "it")
    owner.start(["Ada", ""])
    assert owner.texts("bdi")[:2] == ["Ada", "Giocatore 2"]


def test_the_api_translates_a_message_and_keeps_its_code(client):
    sent = {**record.write(table()), "format": 9}
    error = client.post("/api/games", json=sent, headers={"Accept-Language": "it"}).json["error"]
    assert error["code"] == "newer_format"
    assert error["message"].endswith("Aggiorna l’app.")


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["de-AT"], "de"),
        (["es-419"], "es"),
        (["pt-BR", "fr"], "pt_BR"),
        (["pt-PT"], "pt"),
        (["zh-Hant-TW"], "zh_TW"),
        (["zh"], "zh_CN"),
        (["ja", "sv-FI"], "sv"),
        (["ja", "*"], "en"),
    ],
)
def test_a_regional_tag_finds_the_best_catalog(monkeypatch, tags, code):
    known = ("en", "de", "es", "fr", "pt", "pt_BR", "sv", "zh_CN", "zh_TW")
    monkeypatch.setattr(languages, "codes", lambda: known)
    assert languages.best_for(tags) == code


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("sv", "Ada Zoe Åsa Ärla Örjan"),
        ("hr", "Cvita Čedo Ćiro Luka Ljubo"),
        ("es", "Nuria Ñato Olga"),
    ],
)
def test_names_follow_the_alphabet_of_their_language(language, names):
    shuffled = sorted(names.split(), reverse=True)
    letters = languages.catalog(language).pgettext(alphabet.LETTERS.context, alphabet.LETTERS)
    assert sorted(shuffled, key=lambda name: alphabet.sort_key(name, letters)) == names.split()
