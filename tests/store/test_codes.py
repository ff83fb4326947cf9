"""Short codes."""

import re
from types import SimpleNamespace

import pytest

from tests.support.stories import refusal
from yahtzee.store import codes


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1_000_000.0)
    monkeypatch.setattr(codes, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


@pytest.mark.parametrize(("kind", "length"), [(codes.GAME, 6), (codes.DEVICE, 8)])
def test_a_code_is_short_and_has_no_letter_that_looks_like_another(store, kind, length):
    code = codes.issue(store, kind, "target")
    assert re.fullmatch(f"[A-HJKMNP-Z2-9]{{{length}}}", code.code)
    assert codes.look_up(store, code.code)[1:3] == (kind.name, "target")


def test_case_spaces_and_dashes_do_not_matter(store):
    code = codes.issue(store, codes.DEVICE, "phone")
    assert codes.look_up(store, f" {code.code[:4].lower()} - {code.code[4:]}\n") == code


@pytest.mark.parametrize("typed", ["", "AAAAAA", "%", "李\0", "A" * 5000], ids=len)
def test_a_wrong_code_finds_nothing(store, typed):
    codes.issue(store, codes.DEVICE, "phone")
    assert refusal(codes.look_up, store, typed).code == "unknown_code"


def test_a_phones_code_lasts_15_minutes(store, clock):
    code = codes.issue(store, codes.DEVICE, "phone")
    clock.now += 15 * 60 - 1
    assert codes.look_up(store, code.code) == code
    clock.now += 1
    assert refusal(codes.look_up, store, code.code).code == "unknown_code"


def test_a_code_is_shown_again_for_half_its_life_and_works_for_all_of_it(store, clock):
    first = codes.issue(store, codes.DEVICE, "phone")
    clock.now += 7 * 60
    assert codes.issue(store, codes.DEVICE, "phone") == first
    clock.now += 60
    assert codes.issue(store, codes.DEVICE, "phone").code != first.code
    assert codes.look_up(store, first.code) == first


def test_a_code_that_is_taken_is_drawn_again(store, monkeypatch):
    letters = iter("A" * 16 + "B" * 8)
    monkeypatch.setattr(codes, "secrets", SimpleNamespace(choice=lambda _: next(letters)))
    issued = [codes.issue(store, codes.DEVICE, phone).code for phone in ("one", "other")]
    assert issued == ["AAAAAAAA", "BBBBBBBB"]
    assert codes.look_up(store, "AAAAAAAA").target == "one"


def test_setting_the_clock_back_does_not_make_a_code_last_longer(store, clock):
    old = codes.issue(store, codes.DEVICE, "phone")
    clock.now -= 24 * 60 * 60
    assert refusal(codes.look_up, store, old.code).code == "unknown_code"
    new = codes.issue(store, codes.DEVICE, "phone")
    assert codes.look_up(store, new.code).expires == clock.now + 15 * 60
