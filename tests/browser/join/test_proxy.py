"""Playing through nginx, on HTTPS and under a path prefix."""

import http.client
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.support import guests
from tests.browser.support.chromium import HOME_NETWORK_HOST
from tests.support import nginx
from tests.support.processes import PATIENCE_SECONDS, Server


def test_two_phones_and_a_tv_play_through_the_documented_proxy(phone, tmp_path):
    server = Server(tmp_path / "games.db", {"YAHTZEE_TRUSTED_PROXIES": "127.0.0.1"})
    with server, nginx.in_front_of(server, tmp_path) as (port, plain_port):
        home = f"https://{HOME_NETWORK_HOST}:{port}/yahtzee/"
        host, asked = phone(home.rstrip("/"), ignore_https_errors=True), []
        host.page.on("request", lambda request: asked.append(request.url))
        host.page.reload()
        host.start()
        game_id = host.page.url.removeprefix(f"{home}games/")
        invitation = guests.invite(host)
        assert invitation.link == f"{home}games/{game_id}/join"

        guest = phone(home, ignore_https_errors=True)
        guests.type_code(guest, invitation.code)
        guests.sit(guest, "Ben")
        tv = phone(invitation.watch, ignore_https_errors=True)
        host.write("sixes", 18)
        expect(guests.your_turn(guest)).to_be_visible()
        guest.write_fixed("yahtzee")
        for screen in (host, guest, tv):
            screen.expect_totals(18, 50)

        (cookie,) = (each for each in host.page.context.cookies() if each["httpOnly"])
        assert (cookie["secure"], cookie["path"]) == (True, "/yahtzee")
        assert [url for url in asked if url.startswith("http") and not url.startswith(home)] == []

        with closing(
            http.client.HTTPConnection("127.0.0.1", plain_port, PATIENCE_SECONDS)
        ) as plain:
            plain.request("GET", f"/yahtzee/games/{game_id}")
            assert plain.getresponse().headers["Location"].startswith("https://")
        server.stop()
        assert host.page.evaluate("fetch(location).then((answer) => answer.status)") == 502

    logs = server.output + "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert "POST 200" in logs
    assert "GET 502" in logs
    watch_id, code = invitation.watch.rpartition("/")[2], invitation.code.replace(" ", "")
    assert [secret for secret in (game_id, watch_id, code, cookie["value"]) if secret in logs] == []
