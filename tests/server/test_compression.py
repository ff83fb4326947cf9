"""Which answers are compressed."""

import gzip

import pytest
from flask import Response

PAGE = "<p>Dritë scores 25.</p>" * 100


@pytest.fixture
def fetch(app, client):
    def fetch(response, accepted="gzip, br", path="/probe"):
        app.add_url_rule(path, "probe", lambda: response)
        return client.get(path, headers={"Accept-Encoding": accepted})

    return fetch


def test_a_page_is_compressed_and_says_so(fetch):
    response = fetch(Response(PAGE, headers={"Vary": "HX-Request-Type", "ETag": '"1"'}))
    assert gzip.decompress(response.data).decode() == PAGE
    assert response.content_encoding == "gzip"
    assert response.content_length == len(response.data)
    assert set(response.vary) >= {"HX-Request-Type", "Accept-Encoding"}
    assert response.headers["ETag"] == 'W/"1"'


@pytest.mark.parametrize("accepted", ["", "identity", "br", "gzip;q=0"])
def test_a_client_that_does_not_take_gzip_gets_the_page_as_it_is(fetch, accepted):
    response = fetch(Response(PAGE), accepted)
    assert (response.text, response.content_encoding) == (PAGE, None)
    assert "Accept-Encoding" in response.vary


@pytest.mark.parametrize(
    "response",
    [
        Response(iter([PAGE])),
        Response(PAGE, mimetype="image/png"),
        Response(PAGE, headers={"Content-Encoding": "br"}),
        Response([PAGE.encode()], direct_passthrough=True),
    ],
    ids=["stream", "image", "encoded", "file"],
)
def test_what_is_left_alone(fetch, response):
    assert fetch(response).text == PAGE


def test_the_api_is_left_alone(fetch):
    assert fetch(Response(PAGE, mimetype="application/json"), path="/api/probe").text == PAGE
