"""A device's own choices."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, fields, replace

from yahtzee import ids, limits, rules, strict_json
from yahtzee.errors import TooLarge
from yahtzee.game import names
from yahtzee.record import protocols
from yahtzee.record.move_types import by_name
from yahtzee.scorebook import seasons
from yahtzee.store import card_versions, collection, past_imports
from yahtzee.store.collection import Collection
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
    speak: bool = False
    verdicts: bool = False  # the coach's, after each choice
    starter: str = ""  # "roll" if the last table rolled for who starts
    aliases: dict[str, str] = field(default_factory=dict)  # a person, and the name they count under
    separated: tuple[str, ...] = ()  # people whose merge was undone, which no import may redo
    cards: Collection = field(default_factory=Collection)  # house rules, as definitions
    card_versions: Collection = field(default_factory=Collection)  # what they were before
    seasons: Collection = field(default_factory=Collection)
    imports: Collection = field(default_factory=Collection)  # what each spreadsheet added
    changed: str = ""  # when; of a phone's and a server's copy, the later one holds

    def dumps(self, protocol: int = protocols.CURRENT) -> str:
        """Only what a phone of this protocol can read. Newer fields are omitted while unused."""
        written = asdict(self)
        for name in COLLECTIONS:
            items = getattr(self, name).items
            if protocol < protocols.CURRENT and (needs := _ITEM_PROTOCOLS.get(name)):
                items = [one for one in items if not one.content or needs(one.content) <= protocol]
            written[name] = Collection(tuple(items)).to_json()
        readable = {
            name: value
            for name, value in written.items()
            if PROTOCOLS[name] == protocols.FIRST or (value and PROTOCOLS[name] <= protocol)
        }
        return json.dumps(readable, ensure_ascii=False)

    def replaced_by(self, sent: "Profile", protocol: int) -> "Profile":
        """A phone's copy holds, but not for what that phone cannot know or has not seen."""
        unknown = {name: getattr(self, name) for name in PROTOCOLS if PROTOCOLS[name] > protocol}
        return replace(sent, **unknown).collecting(self).remembering_separated(self.separated)

    def collecting(self, other: "Profile") -> "Profile":
        """With the other's collections merged into its own. A card that gives way is remembered."""
        merged = {name: getattr(self, name).merging(getattr(other, name)) for name in COLLECTIONS}
        gone = card_versions.replaced((*self.cards.items, *other.cards.items), merged["cards"])
        merged["card_versions"] = merged["card_versions"].merging(gone)
        return replace(self, **merged)

    def with_card(self, card_id: str, definition: str) -> "Profile":
        """An empty definition deletes the card."""
        return self.collecting(Profile(cards=self.cards.putting(card_id, definition)))

    def merging(self, name: str, into: str) -> "Profile":
        """Count `name`, and whatever counted as it, under `into`."""
        person, into = names.name_key(name), self.aliases.get(names.name_key(into), into)
        if person == names.name_key(into):
            return self
        if len(self.aliases) >= limits.ALIASES:
            raise TooLarge("too_many_aliases", limit=limits.ALIASES)
        moved = {key: into for key, to in self.aliases.items() if names.name_key(to) == person}
        separated = tuple(other for other in self.separated if other != person)
        return replace(self, aliases={**self.aliases, **moved, person: into}, separated=separated)

    def separating(self, person: str) -> "Profile":
        if person not in self.aliases:
            return self
        aliases = {key: to for key, to in self.aliases.items() if key != person}
        return replace(self, aliases=aliases).remembering_separated([person])

    def remembering_separated(self, people: Iterable[str]) -> "Profile":
        apart = dict.fromkeys(one for one in (*self.separated, *people) if one not in self.aliases)
        return replace(self, separated=tuple(apart)[-limits.ALIASES :])

    def adopting(self, theirs: "Profile") -> "Profile":
        """Take over merged names and collections, and the settings unless it has its own."""
        merged = self if self.changed else replace(theirs, aliases={}, separated=())
        for person, name in theirs.aliases.items():
            is_decided = person in merged.aliases or person in merged.separated
            if not is_decided and len(merged.aliases) < limits.ALIASES:
                merged = merged.merging(person, name)
        merged = merged.collecting(self).collecting(theirs)
        return replace(merged.remembering_separated(theirs.separated), changed=self.changed)


PROTOCOLS = by_name(
    {
        1: "language theme large_card sorted_dice sound vibration shake hide_totals shortcuts "
        "aliases changed",
        3: "speak verdicts separated cards seasons",
        4: "starter imports card_versions",
    }
)
SWITCHES = tuple(each.name for each in fields(Profile) if each.type is bool)
COLLECTIONS = tuple(each.name for each in fields(Profile) if each.type is Collection)
_ITEM_PROTOCOLS: dict[str, Callable[[str], int]] = {
    "cards": lambda content: protocols.of_definition(json.loads(content)),
    "seasons": lambda content: seasons.loads(content).protocol,
    "imports": lambda _: PROTOCOLS["imports"],
}


def read(value: object, field: str) -> Profile:
    """A profile from outside."""
    given = strict_json.Fields(value, field)
    switches = {name: given.optional(name, strict_json.flag) for name in SWITCHES}
    profile = Profile(
        language=(given.optional("language", strict_json.word) or "")[:8],
        theme=given.optional("theme", strict_json.one_of(THEMES)) or "",
        starter=given.optional("starter", strict_json.one_of(("", "roll"))) or "",
        aliases=given.optional("aliases", _read_aliases) or {},
        separated=given.optional("separated", _read_people) or (),
        cards=given.optional("cards", collection.reader(_check_card)) or Collection(),
        card_versions=given.optional("card_versions", collection.reader(card_versions.check))
        or Collection(),
        seasons=given.optional("seasons", collection.reader(_check_season)) or Collection(),
        imports=given.optional("imports", collection.reader(_check_import)) or Collection(),
        changed=given.optional("changed", lambda at, name: strict_json.time(at, name) if at else "")
        or "",
        **{name: on for name, on in switches.items() if on is not None},
    )
    given.done()
    return profile


def _check_card(content: str) -> str:
    return rules.read(strict_json.parse(content, limits.DEFINITION_BYTES), "cards").source


def _check_season(content: str) -> str:
    return seasons.loads(content).dumps()


def _check_import(content: str) -> str:
    return past_imports.loads(content).dumps()


def _read_aliases(value: object, field: str) -> dict[str, str]:
    strict_json.Fields(value, field)
    assert isinstance(value, dict)
    if len(value) > limits.ALIASES:
        raise TooLarge("too_many_aliases", limit=limits.ALIASES)
    pairs = ((key, strict_json.text(name, field)) for key, name in value.items())
    # Reading JSON puts keys in lower case, which in Cherokee is not their folded form.
    return {names.name_key(names.clean_long(key)): names.clean_long(name) for key, name in pairs}


def _read_people(value: object, field: str) -> tuple[str, ...]:
    people = strict_json.items(value, field)
    if len(people) > limits.ALIASES:
        raise TooLarge("too_many_aliases", limit=limits.ALIASES)
    return tuple(names.clean_long(strict_json.text(person, field)) for person in people)


def loads(text: str) -> Profile:
    stored = json.loads(text)
    stored |= {name: collection.from_json(stored.get(name, ())) for name in COLLECTIONS}
    return Profile(**{**stored, "separated": tuple(stored.get("separated", ()))})


def load(store: Store, device: str) -> Profile:
    with store.reading() as rows:
        return loads(rows.device(device).profile)


def update(store: Store, device: str, change: Callable[[Profile], Profile]) -> Profile:
    """Read and write in one transaction, so that no other request's change is lost."""
    with store.writing() as rows:
        rows.revise(device)
        profile = replace(change(loads(rows.device(device).profile)), changed=ids.now())
        rows.put_profile(device, profile.dumps())
    return profile


def adopt(store: Store, device: str, theirs: Profile) -> None:
    ours = load(store, device)
    if ours.adopting(theirs) != ours:
        update(store, device, lambda stored: stored.adopting(theirs))
