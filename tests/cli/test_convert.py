import json

import pytest
from click.testing import CliRunner

from tests.importers.support import workbook
from yahtzee import record
from yahtzee.cli import main


def convert(text, *options):
    return CliRunner().invoke(main, ["convert", *options, "-"], input=text)


def test_it_prints_a_backup_and_reports_the_rest_apart():
    answer = convert("Ada,Ben\n200,180\n200,180\nSum,360", "--rules", "yatzy")
    games = [record.read(each) for each in json.loads(answer.stdout)["games"]]
    assert [(game.rules.id, game.totals) for game in games] == [("yatzy", [200, 180])] * 2
    assert games[0].id != games[1].id
    assert "row 4, left out: “Sum” sums up other rows." in answer.stderr


def test_an_unclear_date_is_refused_until_an_option_settles_it():
    text = "Date,Ada\n01/02/2019,200"
    refused = convert(text)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "“01/02/2019”" in refused.stderr
    assert "--dates" in refused.stderr
    assert '"date":"2019-02-01T' in convert(text, "--dates", "dmy").stdout


def test_a_text_with_no_results_says_so():
    answer = convert("```\nDear Ada, see you on Friday.\n```")
    assert answer.exit_code == 1
    assert "This file holds no results" in answer.stderr


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("Date,Ada\n15 listopada 2023,200", "--months=pl"),
        ("Date,Ada\n14 Nov,200", "--year=2021"),
        ("Yahtzee 2021\nDate,Ada\n14 Nov,200\n4 Jan,210", "--new-year"),
        ("Ada,Ben\n232,209\n421,456\n622,622", "--running-totals"),
        ("Game,Ada,Ben\n1,232,209\n2,189,247\nGoal,250,250", "--skip=4"),
        (workbook(Ada=[["Score"], [200]], Ben=[["Score"], [180]]), "--together"),
    ],
    ids=lambda value: value if value[:2] == "--" else "",
)
def test_each_question_names_the_option_that_answers_it(text, option):
    refused = convert(text)
    assert refused.exit_code == 1
    assert option.partition("=")[0] in refused.stderr
    assert convert(text, option).exit_code == 0


def test_it_says_which_encoding_it_took():
    assert "Read as cp1250: Perić." in convert("Perić;Ada\n200;180".encode("cp1250")).stderr
    answer = convert("Оля;Ada\n200;180".encode("cp1251"), "--encoding", "cp1251")
    assert json.loads(answer.stdout)["games"][0]["players"][0]["name"] == "Оля"


def test_no_control_character_reaches_the_terminal():
    answer = convert("Ada,Ben,\x1b]0;Host\x07\n200,180,x\n210,170,x\n2\x1b[2Jx,190,y")
    assert "left out" in answer.stderr
    assert not {"\x1b", "\x07"} & set(answer.output)
