"""Phones that have visited the app once, and a server that can be taken from them.

Getting ready is slow, so it is done once and each phone is a copy of that browser profile. A
profile belongs to an origin, which is why every server is reached through the same proxy.
"""

import os
import shutil
from contextlib import contextmanager, suppress

import psutil

from tests.browser.support import chromium, compiled_app
from tests.browser.support.faulty_network import FaultyNetwork
from tests.browser.support.phones import phones
from tests.support import remote
from tests.support.processes import Server, empty_database


class Rig:
    def __init__(self, rig_factory, server, phone):
        self.server, self.network = server, rig_factory.network
        self._factory, self._phone = rig_factory, phone
        self._profiles = {}

    def phone(self):
        profile = self._factory.folders.mktemp("phone") / "profile"
        shutil.copytree(self._factory.ready_profile, profile, symlinks=True)
        player = self.switch_on(profile)
        player.wait_until_ready()
        return player

    def switch_on(self, profile, script=""):
        context = chromium.lasting_phone(self._factory.playwright, profile)
        context.add_init_script(script)
        player = self._phone(context=context)
        context.set_default_timeout(chromium.ENGINE_PATIENCE_MS)
        self._profiles[player] = profile
        return player

    def kill_browser(self, player):
        """Returns its profile, to switch on again."""
        profile, doomed = self._profiles[player], []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if f"--user-data-dir={profile}" in " ".join(process.cmdline()):
                    doomed.append(process)
        assert doomed
        with player.page.context.expect_event("close"):
            for process in doomed:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        for lock in profile.glob("Singleton*"):
            lock.unlink()
        return profile

    def scores(self, game_id):
        """What the server has, as (seat, box) in order."""
        moves = remote.stored_moves(self.server, game_id)
        return [(move["player"], move["box"]) for move in moves if move["type"] == "score"]


class RigFactory:
    def __init__(self, playwright, folders):
        self.playwright, self.folders = playwright, folders
        self.network = FaultyNetwork()
        own = folders.getbasetemp()
        self.run_folder = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
        self.ready_profile = folders.mktemp("ready") / "profile"

    def __enter__(self):
        with self.rig() as rig:
            shared = self.run_folder / "compiled-app.js"  # by the first test process to get here
            self.compiled_app = shared.read_text() if shared.exists() else ""
            player = rig.switch_on(self.ready_profile, self.compiled_app)
            player.wait_until_ready()
            if not self.compiled_app:
                self.compiled_app = compiled_app.script_from(player.page)
                whole = self.ready_profile.with_name(shared.name)
                whole.write_text(self.compiled_app)
                whole.replace(shared)
            # Each copy is to be a device of its own, that has only what the app itself keeps.
            player.page.context.clear_cookies()
            player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        return self

    def __exit__(self, *details):
        self.network.__exit__(*details)

    @contextmanager
    def rig(self):
        database = empty_database(self.folders.mktemp("server") / "games.sqlite3")
        server = Server(database, {"YAHTZEE_RATE_LIMIT": "off"})
        with server, phones(None, self.network.url) as phone:
            self.network.mend()
            self.network.asked.clear()
            self.network.upstream = server.port
            try:
                yield Rig(self, server, phone)
            finally:
                self.network.upstream = None
