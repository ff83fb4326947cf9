"""The OpenAPI description, held against the app by schemathesis."""

from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
RECORD = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}, {"name": "Ben"}]}
REPEATABLE = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture
def schema(app):
    return schemathesis.openapi.from_wsgi("/api/openapi.json", app)


def exercise(operation, mode, examples, **fixed):
    """How often each status was answered."""
    statuses = Counter()

    @settings(REPEATABLE, max_examples=examples)
    @given(st.data())
    def ask(data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        for name, value in fixed.items():
            setattr(case, name, value)
        response = case.call()
        case.validate_response(response, checks=CHECKS)
        statuses[response.status_code] += 1

    ask()
    return statuses


def test_the_description_is_valid_and_has_every_route_of_the_api(app, schema):
    schema.validate()
    described = {path.replace("{id}", "<game_id>") for path in schema.raw_schema["paths"]}
    served = {rule.rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("api.")}
    assert served <= described


def test_the_description_follows_a_path_prefix(client):
    described = client.get("/api/openapi.json", base_url="http://localhost/yahtzee").json
    assert described["servers"] == [{"url": "/yahtzee"}]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "status"), [(GenerationMode.POSITIVE, 201), (GenerationMode.NEGATIVE, 400)]
)
def test_records(schema, mode, status):
    assert exercise(schema["/api/games"]["POST"], mode, 50)[status]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "status"), [(GenerationMode.POSITIVE, 200), (GenerationMode.NEGATIVE, 400)]
)
def test_moves_in_a_stored_game(client, schema, mode, status):
    game = {"id": client.post("/api/games", json=RECORD).json["id"]}
    moves, read = schema["/api/games/{id}/moves"]["POST"], schema["/api/games/{id}"]["GET"]
    assert exercise(moves, mode, 100, path_parameters=game)[status]
    assert exercise(read, GenerationMode.POSITIVE, 1, path_parameters=game).keys() == {200}


@pytest.mark.parametrize(
    "path", ["/api/games/{id}", "/games/{id}/events", "/watch/{watch_id}/events"]
)
def test_ids_that_name_no_game(schema, path):
    for mode in GenerationMode:
        assert exercise(schema[path]["GET"], mode, 10).keys() == {404}


def test_health(schema):
    assert exercise(schema["/healthz"]["GET"], GenerationMode.POSITIVE, 1).keys() == {200}
