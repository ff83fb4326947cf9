"""Every text is marked for translation, and every catalog translates all of them."""

import ast
import re
from collections import defaultdict
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import pytest
from babel.messages import extract, frontend
from babel.messages.pofile import read_po
from jinja2 import Environment

from yahtzee.rules import RULES

ROOT = Path(__file__).parent.parent
CATALOGS = {
    path.parts[-3]: path
    for path in sorted(ROOT.glob("yahtzee/translations/*/LC_MESSAGES/messages.po"))
}
TEMPLATES = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("templates/**/*.html"))
SAME_EVERYWHERE = {"Yahtzee"}
SPOKEN_ATTRIBUTES = {"alt", "aria-description", "aria-label", "label", "placeholder", "title"}
ATTRIBUTE = r'([\w:-]+)="([^"]*)"'
PLAYERS_WORDS = {
    "de": {"3 of a kind": "Dreierpasch", "Small straight": "Kleine Straße", "Announced": "Ansage"},
    "es": {"Straight": "Escalera", "Poker": "Póker", "1st roll": "Servida"},
    "fr": {"3 of a kind": "Brelan", "4 of a kind": "Carré", "Small straight": "Petite suite"},
    "hr": {"3 of a kind": "Tris", "Straight": "Skala", "Announced": "Najava", "Yamb": "Jamb"},
    "sv": {"3 of a kind": "Tretal", "Full house": "Kåk", "Small straight": "Liten stege"},
    "it": {
        "Small straight": "Scala piccola",
        "Large straight": "Scala grande",
        "Full house": "Full",
        "4 of a kind": "Poker",
        "Minimum": "Minima",
        "Maximum": "Massima",
        "1st roll": "Secchi",
        "Announced": "Annunciati",
    },
    "sq": {
        "Ones": "Njësha",
        "Twos": "Dysha",
        "Threes": "Tresha",
        "Fours": "Katra",
        "Fives": "Pesa",
        "Sixes": "Gjashta",
        "3 of a kind": "Tre me një vlerë",
        "4 of a kind": "Katër me një vlerë",
        "Full house": "Tre dhe Dy",
        "Small straight": "Katër të njëpasnjëshme",
        "Large straight": "Pesë të njëpasnjëshme",
        "Yahtzee": "E njëjta vlerë",
        "Chance": "Çdo rast",
    },
}
# English texts that mean the same. Any others need words of their own.
SYNONYMS = [
    {"Full", "Full house"},
    {"Max", "Maximum"},
    {"Computer", "Robot"},
    {"Min", "Minimum"},
    {"4 of a kind", "Poker"},
    {"Bonus", "Bonuses"},
    {"%(name)s to play", "%(name)s’s turn"},
    {"Change", "Change it", "Edit"},
    {"Paste its link", "Paste the link"},
    {"Take away", "Take them away"},
    {"The full card", "The whole card"},
    {"Try again", "Try it again"},
]


@cache
def source_texts():
    """As `make translations` finds them: a context, and a text or its singular and plural."""
    with (ROOT / "babel.cfg").open(encoding="utf-8") as mapping:
        methods, options = frontend.parse_mapping_cfg(mapping)
    found = extract.extract_from_dir(
        ROOT,
        methods,
        options,
        keywords={**extract.DEFAULT_KEYWORDS, "N_": None, "NC_": ((1, "c"), 2), "NN_": (1, 2)},
        directory_filter=lambda folder: (
            Path(folder).relative_to(ROOT).parts[0] in ("yahtzee", "templates")
        ),
    )
    return {(context, text) for _, _, text, _, context in found}


@cache
def catalog(language):
    with CATALOGS[language].open("rb") as file:
        return read_po(file, abort_invalid=True)


def messages(language):
    return [message for message in catalog(language) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    """A stray % is one too, since it would fail when the text is filled in."""
    return sorted(re.findall(r"%(?:\(\w+\))?.?", text))


def singular(english):
    """Many languages have one word for one and for several."""
    return re.sub(r"\bthem\b", "it", english).removesuffix("s")


def words(language):
    return {message.id: message.string for message in messages(language)}


@pytest.mark.parametrize("language", CATALOGS)
def test_a_catalog_says_who_wrote_it(language):
    assert catalog(language).last_translator.startswith("Model-written")


@pytest.mark.parametrize("language", CATALOGS)
def test_a_languages_usual_card_is_a_preset(language):
    assert words(language)["classic"] in RULES


@pytest.mark.parametrize("language", CATALOGS)
def test_no_translation_is_missing(language):
    translated = {(each.context, each.id) for each in messages(language) if all(forms(each.string))}
    assert source_texts() - translated == set(), "run make translations, and fill these in"


@pytest.mark.parametrize("language", CATALOGS)
def test_no_translation_is_fuzzy(language):
    assert [message.id for message in catalog(language) if message.fuzzy] == []


@pytest.mark.parametrize("language", CATALOGS)
def test_no_translation_is_obsolete(language):
    listed = {(each.context, each.id) for each in messages(language)} | set(
        catalog(language).obsolete
    )
    assert listed - source_texts() == set(), "run make translations"


@pytest.mark.parametrize("language", CATALOGS)
def test_translations_keep_the_placeholders(language):
    mismatched = [
        text
        for message in messages(language)
        for text in forms(message.string)
        if text and placeholders(text) != placeholders(forms(message.id)[-1])
    ]
    assert mismatched == []


@pytest.mark.parametrize("language", PLAYERS_WORDS)
def test_boxes_and_columns_have_the_players_own_words(language):
    assert PLAYERS_WORDS[language].items() <= words(language).items()


@pytest.mark.parametrize("language", CATALOGS)
def test_no_translation_stands_for_two_different_texts(language):
    meanings = defaultdict(set)
    for message in messages(language):
        if message.id != "classic":  # an id, and no word
            english = forms(message.id)[-1]
            meanings[forms(message.string)[-1].casefold()].add(english[0].upper() + english[1:])
    shared = {word: texts for word, texts in meanings.items() if len(set(map(singular, texts))) > 1}
    assert {w: t for w, t in shared.items() if not any(t <= same for same in SYNONYMS)} == {}


@pytest.mark.parametrize("language", CATALOGS)
@pytest.mark.parametrize("neighbour", ["Announce", "Back", "Enter dice", "Share", "Rematch"])
def test_undo_does_not_begin_like_a_button_beside_it(language, neighbour):
    assert words(language)["Undo"][:3].casefold() != words(language)[neighbour][:3].casefold()


def test_babel_finds_every_text_that_the_python_code_marks():
    """Before Python 3.12 it does not look inside f-strings."""
    extracted = {forms(text)[0] for _, text in source_texts()}
    marked = {
        node.args[0].value
        for path in ROOT.glob("yahtzee/**/*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("gettext", "ngettext", "N_", "NN_")
        and isinstance(node.args[0], ast.Constant)
    }
    assert marked - extracted == set()


class Words(HTMLParser):
    """The words that a reader sees or hears."""

    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name in SPOKEN_ATTRIBUTES:
                self.handle_data(value or "")

    def handle_data(self, data):
        # Some macros hold only the attributes of a tag, which read as text here.
        for name, value in re.findall(ATTRIBUTE, data):
            if name in SPOKEN_ATTRIBUTES:
                self.handle_data(value)
        if self.cdata_elem not in ("script", "style"):
            self.found += re.findall(r"[^\W\d_]{2,}", re.sub(ATTRIBUTE, "", data))


def unmarked(source):
    """The words of a template that stand outside all of Jinja's tags."""
    source = re.sub(r"{% block kind %}.*?{% endblock %}", "", source)  # a CSS class
    html = "".join(text for _, kind, text in Environment().lex(source) if kind == "data")
    words = Words()
    words.feed(re.sub(r"<code>.*?</code>", "", html))
    words.close()
    return [word for word in words.found if word not in SAME_EVERYWHERE]


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_marks_all_of_its_text(template):
    assert unmarked((ROOT / template).read_text("utf-8")) == []


def test_unmarked_text_is_noticed():
    source = """<p class="lead">{{ _("Roll") }} again</p><a aria-label="Back" href="/up"></a>"""
    assert unmarked(source) == ["again", "Back"]
