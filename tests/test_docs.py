"""The `>>>` examples of the README and the docs give what they show."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {
    page.relative_to(ROOT).as_posix(): text
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if ">>> " in (text := page.read_text("utf-8"))
}


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page):
    # doctest would take a closing fence for expected output.
    text = re.sub(r"(?m)^ *```.*$", "", PAGES[page])
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert attempted
    assert not failed
