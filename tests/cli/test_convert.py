import json

from click.testing import CliRunner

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
