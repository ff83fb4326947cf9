import pytest

from tests.support.stories import refusal
from yahtzee import TooLarge, limits, loads

RECORD = '{\r\n"format": 1,\r\n"rules": "yatzy",\r\n"players": [{"name": "Dritë"}]\r\n}\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_is_read_as_windows_tools_save_it(encoding):
    assert loads(RECORD.encode(encoding)).setup.names == ("Dritë",)


def test_letter_case_does_not_matter_in_keys_and_ids():
    assert loads(RECORD.upper()).rules.id == "yatzy"


def test_brackets_in_a_name_are_not_nesting():
    assert loads(RECORD.replace("Dritë", '\\"' + "[" * 30)).setup.names == ('"' + "[" * 30,)


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (RECORD[:-3], "not_json", 4),
        (RECORD + RECORD, "not_json", 6),
        (RECORD.replace("}]", "}],"), "json_comma", 4),
        (RECORD.replace("}]", "}, ]"), "json_comma", 4),
        (RECORD.replace("1,", "1, // the first"), "json_comment", 2),
        (RECORD + "# ours", "json_comment", 6),
        (RECORD.replace('"yatzy"', "“yatzy”"), "json_quotes", 3),
        (RECORD.replace('"', "'"), "json_quotes", 2),
        (f"```json\n{RECORD}```", "json_fence", 1),
    ],
)
def test_a_slip_of_the_hand_is_named_with_its_line(text, code, line):
    error = refusal(loads, text)
    assert (error.code, error.facts["line"]) == (code, line)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        pytest.param(b" \n", "empty", id="blank"),
        pytest.param(RECORD.encode("cp1252"), "not_text", id="ansi"),
        pytest.param("[1, 2]", "not_a_record", id="list"),
        pytest.param('{"format": 1, "Format": 1}', "repeated_field", id="twice"),
        pytest.param("[" * 13 + "]" * 13, "too_deep", id="deep"),
        pytest.param("[" * 200_000, "too_deep", id="endless"),
        pytest.param("9" * 5000, "not_json", id="digits"),
    ],
)
def test_other_text_is_refused_with_its_cause(data, code):
    assert refusal(loads, data).code == code


def test_the_size_limit_is_exact():
    padded = RECORD.encode().ljust(limits.RECORD_BYTES)
    assert loads(padded).totals == [0]
    with pytest.raises(TooLarge, match="8 MB"):
        loads(padded + b" ")
