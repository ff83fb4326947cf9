"""A device's own choices."""

import json
from dataclasses import asdict, dataclass, field, fields, replace
from functools import lru_cache

from yahtzee import ids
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
    aliases: dict[str, str] = field(default_factory=dict)  # a person, and the name they count under
    changed: str = ""  # when; of a phone's and a server's copy, the later one holds

    def dumps(self) -> str:
        return json.dumps(asdict(self))


SWITCHES = tuple(each.name for each in fields(Profile) if each.type is bool)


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
