"""Pages that something other than the app answers with, on a phone that is ready offline."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

PROXY_TEXT = "This is the proxy"


class _ProxyPage(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers = (200, {}) if self.path == "/login" else self.server.answer
        self.send_response(status)
        for name, value in {"Content-Type": "text/html", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(f"<h1>{PROXY_TEXT}</h1>".encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def proxy():
    """Gives its `answer`, a status and headers, at every address but that of its login form."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _ProxyPage) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()


def test_only_the_apps_own_error_and_a_proxys_login_take_the_apps_place(rig, proxy):
    player = rig.phone()
    assert player.page.goto(f"{player.home}history/nothing/here").status == 404

    proxy.answer = (502, {})
    rig.network.upstream = proxy.server_port
    for proxy.answer in ((404, {}), (500, {}), (200, {}), (500, {"Yahtzee-Version": "1"})):
        for path in ("", "history"):
            assert '<meta name="shell"' in player.page.goto(player.home + path).text()

    for proxy.answer in ((401, {}), (302, {"Location": "/login"})):
        player.open()
        expect(player.page.get_by_role("heading")).to_have_text(PROXY_TEXT)
    expect(player.page).to_have_url(f"{player.home}login")
