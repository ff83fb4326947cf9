"""Each kind of file, in several languages and layouts, gives its games or a question."""

import pytest

from tests.importers import families
from tests.importers.support import asked, totals

SEEDS = range(24)


def in_order(games):
    return sorted((day or "", sorted(scores.items())) for day, scores in games)


@pytest.mark.parametrize("kind", families.NEVER_ASKED)
def test_a_file_is_read_rightly_unasked(kind):
    for seed in SEEDS:
        data, expected = kind(families.Family(seed))
        assert asked(data) == [], seed
        assert in_order(totals(data)) == in_order(expected), seed
