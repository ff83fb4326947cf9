"""Each kind of file, in several languages and layouts, gives its games or a question."""

import pytest

from tests.importers import families
from tests.importers.support import asked, totals

SEEDS = range(12)  # each language in both layouts


def in_order(games):
    return sorted((day or "", sorted(scores.items())) for day, scores in games)


@pytest.mark.parametrize("kind", families.NEVER_ASKED)
def test_a_file_is_read_rightly_unasked(kind):
    for seed in SEEDS:
        data, expected = kind(families.Family(seed))
        assert in_order(totals(data)) == in_order(expected), seed


@pytest.mark.parametrize(("kind", "answers"), families.MAY_BE_ASKED.items())
def test_a_file_is_read_rightly_or_asked_about(kind, answers):
    for seed in SEEDS:
        data, expected = kind(families.Family(seed))
        given = answers if asked(data) else {}
        assert in_order(totals(data, **given)) == in_order(expected), seed
