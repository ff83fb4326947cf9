"""A device's settings and merged names."""

import json
from dataclasses import replace

import pytest

from tests.support.stories import refusal
from yahtzee import limits, strict_json
from yahtzee.store import profile
from yahtzee.store.profile import Profile

CHOSEN = Profile("sq", "dark", large_card=True, shortcuts=False, aliases={"mami": "Dritë"})


def test_each_device_keeps_its_own_profile(store):
    saved = profile.update(store, "phone", lambda _: CHOSEN)
    assert saved.changed
    assert profile.load(store, "phone") == replace(CHOSEN, changed=saved.changed)
    assert profile.load(store, "other") == Profile()


@pytest.mark.parametrize("chosen", [Profile(), CHOSEN])
def test_a_profile_reads_back_from_outside(chosen):
    assert profile.read(json.loads(chosen.dumps()), "settings") == chosen


def test_what_is_left_out_has_its_default():
    assert profile.read({}, "settings") == Profile()


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ([], "not_an_object"),
        ({"theme": "pink"}, "not_a_choice"),
        ({"sound": "yes"}, "not_a_flag"),
        ({"volume": 11}, "unknown_field"),
        ({"changed": "yesterday"}, "not_a_time"),
        ({"aliases": ["Mum"]}, "not_an_object"),
        ({"aliases": {"mum": 1}}, "not_a_string"),
        ({"aliases": {"mum": "A\nda"}}, "bad_name"),
        ({"aliases": {str(n): "Ada" for n in range(limits.ALIASES + 1)}}, "too_many_aliases"),
    ],
)
def test_a_bad_profile_is_refused(given, code):
    assert refusal(profile.read, given, "settings").code == code


def test_merged_names_all_point_at_the_last_one():
    merged = Profile().merging("Mum ", "Ada").merging("Mamma", "mum").merging("ADA", "Adelina")
    assert merged.aliases == {"mum": "Adelina", "mamma": "Adelina", "ada": "Adelina"}


def test_a_name_cannot_be_merged_into_itself_even_by_a_detour():
    merged = Profile().merging("Mum", "Ada")
    assert merged.merging("ada", "Ada") == merged.merging("Ada", "Mum") == merged


def test_separating_frees_one_name():
    merged = Profile().merging("Mum", "Ada").merging("Mamma", "Ada")
    assert merged.separating("mum").aliases == {"mamma": "Ada"}


def test_merging_has_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "ALIASES", 1)
    assert refusal(CHOSEN.merging, "Dad", "Bledar").code == "too_many_aliases"


def test_an_import_does_not_redo_a_merge_that_was_undone():
    exported = Profile().merging("Mum", "Ada").merging("Dad", "Ben")
    ours = replace(exported.separating("mum"), changed="2030-01-01T00:00:00+00:00")
    assert ours.adopting(exported) == ours
    new_phone = replace(Profile().adopting(ours), changed=ours.changed)
    assert new_phone.adopting(exported).aliases == {"dad": "Ben"}
    assert ours.merging("Mum", "Ada").separated == ()


@pytest.mark.parametrize("name", ["ﷺ" * 14, "ﷺ" * limits.NAME_LENGTH, "ᏣᎳᎩ", "İß", "Ǆ"])
def test_any_name_that_can_be_merged_or_separated_reads_back(name):
    merged = Profile().merging(name, "Ada")
    for chosen in (merged, merged.separating(*merged.aliases)):
        assert profile.read(strict_json.parse(chosen.dumps(), 1 << 20), "settings") == chosen
