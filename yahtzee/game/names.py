"""Players' names: as typed, told apart at a table, and matched across games."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from gettext import translation

from yahtzee import limits, paths, strict_json
from yahtzee.errors import Malformed
from yahtzee.i18n import N_

BLANK = N_("Player %(number)s")
BLANK_FILE = "player.txt"  # a language's text for it on a phone, which lacks most catalogs


def clean(name: str, blank: str, limit: int = limits.NAME_LENGTH) -> str:
    """The name without the spaces around it, or `blank` if nothing is left."""
    name = name.strip()
    if len(name) > limit:
        raise Malformed("long_name", limit=limit)
    if not strict_json.is_one_line(name):
        raise Malformed("bad_name")
    return name or blank


def clean_long(name: str) -> str:
    """Check a name from the records, which can be longer than a typed one."""
    return clean(name, "?", limits.FOLDED_NAME_LENGTH)


@lru_cache(maxsize=1024)  # each change at a table asks again for all its names
def name_key(name: str) -> str:
    """The same for names that differ only in letter case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def blank_in(language: str) -> str:
    """What a blank name becomes in this language, with `%(number)s` left in it."""
    if (written := paths.TRANSLATIONS / language / BLANK_FILE).is_file():
        return written.read_text("utf-8")
    return translation("messages", paths.TRANSLATIONS, [language], fallback=True).gettext(BLANK)


@cache
def _placeholders() -> re.Pattern[str]:
    languages = (folder.name for folder in paths.TRANSLATIONS.iterdir() if folder.is_dir())
    texts = (name_key(text).split("%(number)s") for text in {BLANK, *map(blank_in, languages)})
    either = "|".join(r"\d+".join(map(re.escape, parts)) for parts in texts)
    return re.compile(rf"(?:{either})(?: \d+)*")


def is_placeholder(name: str) -> bool:
    """Whether this is a name such as "Player 1", which is someone else in every game."""
    return bool(_placeholders().fullmatch(name_key(name)))


def is_twin(label: str, table: Container[str]) -> bool:
    """Whether this is an "Ada 2" beside an Ada. `table` holds the keys of the names there."""
    name, _, number = name_key(label).rpartition(" ")
    return number.isdecimal() and name in table


def distinct_labels(names: Iterable[str]) -> tuple[str, ...]:
    """The names, with a number after each repeat: Ada, Ada 2."""
    names = list(names)
    taken = set(map(name_key, names))
    last_number = Counter[str]()
    labels = []
    for name in names:
        key, label = name_key(name), name
        last_number[key] += 1
        if last_number[key] > 1:
            while f"{key} {last_number[key]}" in taken:
                last_number[key] += 1
            label = f"{name} {last_number[key]}"
        labels.append(label)
    return tuple(labels)
