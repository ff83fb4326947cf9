import ast
import re
from pathlib import Path

import yahtzee
from tests.support.stories import refusal, table, write
from yahtzee.errors.messages import MESSAGES

SOURCES = [ast.parse(file.read_bytes()) for file in Path(yahtzee.__file__).parent.rglob("*.py")]
NODES = [node for source in SOURCES for node in ast.walk(source)]


def error_classes():
    names = {"Refused"}
    classes = [node for node in NODES if isinstance(node, ast.ClassDef)]
    while more := {c.name for c in classes if names & set(map(last_name, c.bases))} - names:
        names |= more
    return names


def last_name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def codes_in(node):
    if isinstance(node, ast.IfExp):
        return codes_in(node.body) + codes_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_code_that_is_raised_has_a_sentence_and_the_facts_for_it():
    errors = error_classes()
    raised = [
        (code, {keyword.arg for keyword in node.keywords})
        for node in NODES
        if isinstance(node, ast.Call) and last_name(node.func) in errors and node.args
        for code in codes_in(node.args[0])
    ]
    assert len(raised) > 50
    for code, facts in raised:
        needed = set(re.findall(r"%\((\w+)\)s", MESSAGES[code]))
        assert needed <= facts or None in facts, code


def test_an_error_as_json():
    assert refusal(write, table(), chance=4).to_json() == {
        "error": {"code": "impossible_points", "message": "No dice score 4 in Chance.", "move": 0}
    }


def test_the_name_of_a_box_is_translated_with_the_sentence():
    italian = {MESSAGES["box_filled"]: "%(box)s è già segnato.", "Ones": "Uno"}
    error = refusal(write, write(table(), ones=1), ones=2)
    assert error.message(italian.__getitem__) == "Uno è già segnato."
