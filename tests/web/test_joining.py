"""Our modules as one script. The browser tests run the real one."""

from pathlib import Path

import pytest

from yahtzee.web.assets.bundler import join

FOLDER = Path("/static/js")


def joined(**sources):
    return join(FOLDER / "main.js", lambda file: sources[file.stem])


def test_each_module_comes_once_and_ahead_of_those_that_import_it():
    script = joined(
        main='import { roll as cast } from "./dice.js";\nimport "./deep/cup.js";\n',
        dice='import htmx from "../vendor/htmx.js";\nexport async function roll() {}\n',
        cup='import * as dice from "../dice.js";\nexport const { a = "", b } = import.meta.url;\n',
    )
    assert script.splitlines() == [
        'import htmx from "./../vendor/htmx.js";',
        *("const $0 = (() => {", "async function roll() {}", "return {roll};", "})();"),
        *("const $1 = (() => {", "const dice = $0;"),
        'const { a = "", b } = new URL("./deep/cup.js", import.meta.url);',
        *("return {a, b};", "})();"),
        *("const $2 = (() => {", "const { roll: cast } = $0;", "return {};", "})();"),
    ]


@pytest.mark.parametrize(
    "source",
    [
        "export let rolls;\n",
        "export default 1;\n",
        'import("./cup.js");\n',
        'import "./main.js";\n',
    ],
)
def test_what_would_change_its_meaning_is_refused(source):
    with pytest.raises(ValueError, match=r"\.js (cannot be joined|imports itself)"):
        joined(main='import "./dice.js";\n', dice=source)
