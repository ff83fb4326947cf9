"""What each release offered keeps working. `formats/interface-*.json` list it, and never change."""

import builtins
import dataclasses
import importlib
import inspect
import json
import re
from operator import attrgetter
from pathlib import Path

import click
import pytest

import yahtzee
from yahtzee import record
from yahtzee.cli import main
from yahtzee.errors.messages import MESSAGES

FILES = sorted(Path(__file__).parent.glob("formats/interface-*.json"))
RELEASES = [json.loads(file.read_bytes()) for file in FILES]
RELEASED = RELEASES[0]  # later ones list only commands, routes, names and error codes


def ever(part):
    return [each for release in RELEASES for each in release[part].items()]


@pytest.mark.parametrize(("name", "flags"), ever("commands"))
def test_commands_keep_their_flags_and_variables(name, flags):
    context = main.make_context("yahtzee", [], resilient_parsing=True)
    if name:
        context = click.Context(main.get_command(context, name), parent=context)
    options = context.command.get_params(context)
    assert set(flags) <= {flag for each in options for flag in (*each.opts, f"${each.envvar}")}


def without_names(rule):
    """A rule's variables may be renamed, and a list of choices may become several rules."""
    if choice := re.search(r"<any\((.*?)\):\w+>", rule):
        for value in re.findall(r"[\w-]+", choice[1]):
            yield from without_names(rule.replace(choice[0], value))
    else:
        yield re.sub(r"\w+>", ">", rule)


def test_routes_keep_their_addresses_and_methods(app):
    served = {
        route
        for rule in app.url_map.iter_rules()
        for method in rule.methods
        for route in without_names(f"{method} {rule.rule}")
    }
    rules = [rule for release in RELEASES for rule in release["routes"]]
    released = {route for rule in rules for route in without_names(rule)}
    assert released - served == set()


@pytest.mark.parametrize(("module", "names"), ever("names"))
def test_modules_keep_their_public_names(module, names):
    assert set(names) - set(dir(importlib.import_module(module))) == set()


@pytest.mark.parametrize(("name", "signature"), RELEASED["signatures"].items())
def test_functions_keep_their_arguments_and_add_only_optional_ones(name, signature):
    released = inspect.signature(eval(f"lambda {signature[1:-1]}: None")).parameters
    today = inspect.signature(attrgetter(name)(yahtzee)).parameters
    for position, old in enumerate(released.values()):
        new = today[old.name]
        assert old.default in (old.empty, new.default)
        if old.kind is old.POSITIONAL_OR_KEYWORD:
            assert (new.kind, list(today).index(old.name)) == (old.kind, position)
    assert all(today[new].default is not inspect.Parameter.empty for new in today.keys() - released)


def test_a_game_keeps_its_attributes():
    assert set(RELEASED["game_attributes"]) <= set(dir(yahtzee.Game.new("classic", ["Ada"])))


def test_errors_keep_their_codes_bases_and_attributes():
    assert {code for release in RELEASES for code in release["error_codes"]} <= MESSAGES.keys()
    classes = vars(builtins) | vars(yahtzee)
    for name, base in RELEASED["error_bases"].items():
        assert issubclass(classes[name], classes[base])
    assert {"code", "facts", "move", "to_json"} <= set(dir(yahtzee.Illegal("finished")))


@pytest.mark.parametrize(("kind", "fields"), RELEASED["moves"].items())
def test_moves_keep_their_fields(kind, fields):
    today = {field.name for field in dataclasses.fields(record.MOVE_TYPES[kind])}
    assert {*fields, "id", "time", "by"} <= today


def test_the_api_takes_and_returns_every_field_of_a_record(client):
    game = client.post("/api/games", json=RELEASED["record"]).json
    assert set(RELEASED["game_fields"]) <= game.keys()
    assert {field: game["record"][field] for field in RELEASED["record"]} == RELEASED["record"]
