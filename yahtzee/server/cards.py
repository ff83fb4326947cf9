"""A phone's fresh card, sent down its stream. Asking for it would cost the server twice as much."""

import base64
import json

from flask import current_app

from yahtzee.server.compression import gzipped
from yahtzee.store import profile as profiles
from yahtzee.store.protocol import Deleted, Missing
from yahtzee.web.api import sync
from yahtzee.web.context import device, games
from yahtzee.web.i18n import reading_as
from yahtzee.web.presenters.game_screen import GameScreen


def event(game_id: str) -> bytes:
    """The card that this phone shows when left alone. An empty event leaves it to ask."""
    return b"event: card\ndata: %s\n\n" % json.dumps(_card(game_id)).encode()


def _card(game_id: str) -> dict[str, object]:
    try:
        opened, settings = games().open_with_profile(game_id, device())
    except (Deleted, Missing):
        return {}
    with reading_as(profiles.loads(settings)):  # a stream outlasts a change of the settings
        screen = GameScreen(opened)
        if screen.shows_result:
            return {}
        template = current_app.jinja_env.get_template("play/game.html")
        html = template.render(screen=screen, cheers=True).encode()
    packed = base64.b64encode(gzipped(html)).decode()
    return {"mark": sync.last_move(opened), "seat": screen.number, "html": packed}
