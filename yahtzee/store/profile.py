"""A device's own choices."""

import json
from dataclasses import asdict, dataclass, field, fields, replace
from functools import lru_cache

from yahtzee import ids, limits, names, strict_json
from yahtzee.errors import TooLarge
from yahtzee.store.protocol import Store

THEMES = ("", "light", "dark")


@dataclass(frozen=True)
class Profile:
    language: str = ""  # empty follows the browser
    theme: str = ""  # empty follows the system
    large_card: bool = False
    sorted_dice: bool = False
    sound: bool = False
    vibration: bool = False
    shake: bool = False
    hide_totals: bool = False
    shortcuts: bool = True
    aliases: dict[str, str] = field(default_factory=dict)  # a person, and the name they count under
    changed: str = ""  # when; of a phone's and a server's copy, the later one holds

    def dumps(self) -> str:
        return json.dumps(asdict(self))

    def merging(self, name: str, into: str) -> "Profile":
        """Count `name`, and whatever counted as it, under `into`."""
        person, into = names.person(name), self.aliases.get(names.person(into), into)
        if person == names.person(into):
            return self
        if len(self.aliases) >= limits.ALIASES:
            raise TooLarge("too_many_aliases", limit=limits.ALIASES)
        moved = {key: into for key, to in self.aliases.items() if names.person(to) == person}
        return replace(self, aliases={**self.aliases, **moved, person: into})

    def parting(self, person: str) -> "Profile":
        return replace(self, aliases={key: to for key, to in self.aliases.items() if key != person})


SWITCHES = tuple(each.name for each in fields(Profile) if each.type is bool)


def read(value: object, field: str) -> Profile:
    """A profile from outside."""
    given = strict_json.Fields(value, field)
    switches = {name: given.optional(name, strict_json.flag) for name in SWITCHES}
    profile = Profile(
        language=(given.optional("language", strict_json.word) or "")[:8],
        theme=given.optional("theme", strict_json.one_of(THEMES)) or "",
        aliases=given.optional("aliases", _read_aliases) or {},
        changed=given.optional("changed", lambda at, name: strict_json.time(at, name) if at else "")
        or "",
        **{name: on for name, on in switches.items() if on is not None},
    )
    given.done()
    return profile


def _read_aliases(value: object, field: str) -> dict[str, str]:
    strict_json.Fields(value, field)
    assert isinstance(value, dict)
    if len(value) > limits.ALIASES:
        raise TooLarge("too_many_aliases", limit=limits.ALIASES)
    pairs = ((key, strict_json.text(name, field)) for key, name in value.items())
    return {names.listed(key): names.listed(name) for key, name in pairs}


@lru_cache(maxsize=256)
def loads(text: str) -> Profile:
    return Profile(**json.loads(text))


def load(store: Store, device: str) -> Profile:
    with store.reading() as rows:
        return loads(rows.device(device).profile)


def save(store: Store, device: str, profile: Profile) -> Profile:
    profile = replace(profile, changed=ids.now())
    with store.writing() as rows:
        rows.put_profile(device, profile.dumps())
    return profile
