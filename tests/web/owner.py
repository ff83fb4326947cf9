"""A visitor whose device already has games."""

import io
import json

from tests.web.visitor import Visitor
from yahtzee import record


class Owner(Visitor):
    def upload(self, data):
        self.open("/data")
        return self.press("Import", typed={"file": (io.BytesIO(data), "games.json")})

    def keep(self, *games):
        backup = {"format": 1, "games": [*map(record.write, games)]}
        assert self.upload(json.dumps(backup).encode()).status == 200

    def sit_down(self, game):
        self.keep(game)
        return self.open(f"/games/{game.id}")

    def set(self, **settings):
        self.open("/settings")
        return self.press("Save", typed=settings)

    def texts(self, tag):
        return [each.text for each in self.page.elements if each.tag == tag]

    @property
    def alert(self):
        """The notice or outcome on the page, without the hidden one about the server."""
        shown = (each for each in self.page.all(role="alert") if "hidden" not in each.attributes)
        return " ".join(each.text for each in shown if each.tag == "p")

    @property
    def games(self):
        """The history's lines on this page, without the mark that only scripts show."""
        return [line.replace("only on this phone ", "") for line in self.texts("li")]

    def history(self, **filters):
        self.open("/history", query_string=filters)
        return self.games

    def figures(self, name, **filters):
        self.open("/records/player", query_string={"name": name, **filters})
        return dict(zip(self.texts("dt"), self.texts("dd"), strict=True))
