"""Lists in a profile, changed apart and then merged."""

import json

import pytest

from yahtzee.errors import Malformed
from yahtzee.store import profile
from yahtzee.store.collection import Collection, Item
from yahtzee.store.profile import Profile

OURS, THEIRS = '{"name": "Ours"}', '{"name": "Theirs"}'


def test_the_later_version_holds_whichever_way_they_merge():
    shared = Collection().putting("a", "first").putting("b", "gone")
    phone, server = shared.putting("a", "second").putting("c", "new"), shared.deleting("b")
    assert phone.merging(server) == server.merging(phone)
    assert phone.merging(server).contents == {"a": "second", "c": "new"}


def test_a_version_from_a_clock_that_runs_ahead_can_still_be_deleted():
    ahead = Collection((Item("a", "2999-01-01T00:00:00+02:00", "card"),))
    assert ahead.deleting("a").merging(ahead).contents == {}


@pytest.mark.parametrize("changed", ["", "2026-01-01T00:00:00+00:00"])
def test_a_new_phone_keeps_its_cards_and_gains_the_old_ones(changed):
    new = Profile(cards=Collection().putting("a", OURS), changed=changed)
    old = Profile(cards=Collection().putting("b", THEIRS))
    stored = profile.loads(new.adopting(old).dumps())
    assert stored.cards.contents == {"a": OURS, "b": THEIRS}


def test_a_faulty_card_in_a_backup_is_refused_with_its_field():
    faulty = Profile(cards=Collection().putting("a", '{"boxes": [{"id": "x", "face": 7}]}'))
    with pytest.raises(Malformed, match=r"boxes\[0\].face"):
        profile.read(json.loads(faulty.dumps()), "settings")
