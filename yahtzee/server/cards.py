"""A phone's fresh card, sent down its stream. Asking for it would cost the server twice as much."""

import base64
import json

from flask import current_app

from yahtzee.server.compression import gzipped
from yahtzee.store.protocol import Deleted, Missing
from yahtzee.web import sync
from yahtzee.web.context import device, games
from yahtzee.web.language import forget_language
from yahtzee.web.screen import Screen


def event(game_id: str) -> bytes:
    """The card that this phone shows when left alone. An empty event leaves it to ask."""
    forget_language()  # a stream outlasts a change of the settings
    try:
        screen = Screen(games().open(game_id, device()))
    except (Deleted, Missing):
        screen = None
    card = {}
    if screen and not screen.shows_result:
        template = current_app.jinja_env.get_template("game/game.html")
        html = template.render(screen=screen, cheers=True).encode()
        packed = base64.b64encode(gzipped(html)).decode()
        card = {"mark": sync.last_move(screen.opened), "seat": screen.number, "html": packed}
    return b"event: card\ndata: %s\n\n" % json.dumps(card).encode()
