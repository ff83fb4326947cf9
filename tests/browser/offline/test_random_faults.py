"""Under seeded faults, every tap that the player saw is stored once, or was shown as refused."""

import random
from collections import Counter

from tests.browser.offline.test_care import CUT_CONNECTION
from tests.browser.offline.test_sync import visit
from tests.browser.support.chromium import ENGINE_PATIENCE_MS, HOME_NETWORK_HOST
from tests.browser.support.faulty_network import BAD_GATEWAY, LATE, LOST_ANSWER, LOST_REQUEST
from tests.support import remote
from tests.support.scorebook import over
from yahtzee import record

SEED = 5
TAPS_A_ROUND = 14
FAULTS = [None] * 20 + [LOST_REQUEST, LOST_ANSWER, LOST_ANSWER, BAD_GATEWAY]
MISHAPS = ("reload", "closed tab", "storage error", "slow link", "crash")
WITNESS = """
document.addEventListener("htmx:before:request", ({detail: {ctx}}) => {
  if (/(score|roll|undo)$/.test(ctx.request.action)) tapped(Object.fromEntries(ctx.request.body));
});
document.addEventListener("htmx:after:swap", ({detail: {ctx}}) => {
  if (ctx.response?.status >= 400 && ctx.request.body) refused(ctx.request.body.get("move"));
});
new MutationObserver(() => {
  const lines = document.querySelectorAll("#refusals:not([hidden]) li");
  // What a merge refused has the game's id before its own.
  for (const line of lines) refused(line.dataset.move.split(" ").at(-1));
}).observe(document, {subtree: true, childList: true});
"""
# In one step, since the other phones' moves may change the card at any moment.
TAP = """([selector, chance]) => {
  const pick = all => all[Math.floor(chance * all.length)]?.click();
  pick(document.querySelectorAll(selector));
  pick(document.querySelectorAll("dialog[open] [data-points]"));
}"""
SCORES = "[data-quick], .pick"
FIRST_BOX = "[data-box=ones]"
ANYTHING = ".offer, .zero, #undo:enabled, #rolling[method=post] #roll:enabled"
STORED_TAPS = """async () => {
  const opening = indexedDB.open("yahtzee /");
  await new Promise(resolve => (opening.onsuccess = resolve));
  const asked = opening.result.transaction("outbox").objectStore("outbox").getAllKeys();
  await new Promise(resolve => (asked.onsuccess = resolve));
  opening.result.close();
  return asked.result;
}"""


class Evening:
    def __init__(self, rig, players):
        self.rig, self.network, self.players = rig, rig.network, players
        self.chance, self.weather = random.Random(SEED), random.Random(SEED)
        self.taps, self.refused, self.table = [], set(), None
        for player in players:
            context = player.page.context
            context.expose_function(
                "tapped", lambda tap: self.taps.append(tap | {"table": self.table})
            )
            context.expose_function("refused", lambda move: self.refused.add(move))
            context.add_init_script(WITNESS)
            player.page.evaluate(f"() => {{ {WITNESS} }}")

    def fault(self, asked):
        # A late sync is waited for so long that the game would be over.
        return self.weather.choice([*FAULTS, LATE] if asked.startswith("POST") else FAULTS)

    def sit_down(self, players, game):
        self.network.mend()
        game_id = remote.call(self.rig.server, "/api/games", game)[1]["id"]
        self.table = game_id
        for player in players:
            visit(player, game_id)
        self.network.rule = self.fault

    def play(self, players, selector, mishaps):
        mishaps = [*mishaps, *[None] * (TAPS_A_ROUND - len(mishaps))]
        self.chance.shuffle(mishaps)
        for mishap in mishaps:
            player = self.chance.choice(players)
            self.network.slow_down(0.5 if mishap == "slow link" else 0, 400)
            if mishap == "storage error":
                player.page.evaluate(CUT_CONNECTION, self.chance.randrange(1, 9))
            player.page.evaluate(TAP, [selector, self.chance.random()])
            if mishap in ("reload", "closed tab"):
                self.leave(player, closes_tab=mishap == "closed tab")
            elif mishap == "crash":
                self.rig.server.kill()
                self.rig.server.start()
            wait(player)

    def clash(self, players):
        """Out of each other's hearing, they write different scores in one box."""
        self.network.fail(LOST_REQUEST)
        for number, player in enumerate(players):
            player.page.evaluate(TAP, [FIRST_BOX, (number + 1) / (len(players) + 1)])
            wait(player)
        self.network.rule = self.fault
        return {tap["move"] for tap in self.taps[-len(players) :]}

    def leave(self, player, closes_tab):
        """As soon as the tap is on the phone, or has been answered."""
        while player.page.locator("html.busy").count() and not player.page.evaluate(STORED_TAPS):
            pass
        address, old = player.page.url, player.page
        if closes_tab:
            player.page = old.context.new_page()
            old.close()
        self.network.mend()
        player.open(address)
        player.page.locator("#game").wait_for()
        self.network.rule = self.fault

    def stored_moves(self):
        self.network.mend()
        games = set()
        for player in self.players:
            wait(player)
            player.page.clock.fast_forward(ENGINE_PATIENCE_MS)
            player.wait_until_uploaded()
            games |= player.page.evaluate("fetch('/sync').then(r => r.json())")["games"].keys()
        return [move for game in games for move in remote.stored_moves(self.rig.server, game)]

    def unaccounted(self, stored, alone):
        """Taps neither stored nor shown as refused. The first `alone` were in solo games."""
        known = stored.keys() | self.refused

        def score(number, tap):
            """Two phones' very same score is kept or listed once, and so is a repeated tap."""
            turn = tap.get("after") if number < alone else None
            box = tap.get("place", "").split(".")[:2]  # a one-tap score adds its points
            return tap["table"], turn, tap.get("seat"), *box, tap.get("shown")

        taps = [(score(number, tap), tap) for number, tap in enumerate(self.taps)]
        twins = {score for score, tap in taps if tap["move"] in known and tap.get("place")}
        return [tap for score, tap in taps if tap["move"] not in known and score not in twins]


def wait(player):
    """The pauses between tries pass quickly."""
    for _ in range(2000):
        if not player.page.locator("html.busy, html.writing").count():
            break
        player.page.clock.fast_forward(150)
    player.wait()


def test_every_tap_is_stored_once_or_shown_as_refused(rig, phone):
    plain_http = phone(rig.network.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    players = [rig.phone(), rig.phone(), plain_http]
    evening, seats = Evening(rig, players), [{"name": "Ada"}, {"name": "Ben"}]

    for player in players[1:]:
        evening.sit_down([player], {"format": 1, "rules": "basic", "players": seats})
        evening.play([player], ANYTHING, MISHAPS)
    alone = len(evening.taps)
    evening.sit_down(players, {"format": 1, "rules": "classic", "players": seats})
    clashing = evening.clash(players[:2])
    evening.play(players, SCORES, MISHAPS)
    evening.sit_down(players, record.write(over({"Ada": 20, "Ben": 10})))
    for player in players:
        player.action("rematch").click()
        wait(player)
    evening.play(players, SCORES, MISHAPS[2:])

    moves = evening.stored_moves()
    stored = Counter(move["id"] for move in moves)
    assert len(evening.taps) > 3 * TAPS_A_ROUND
    assert max(stored.values()) == 1
    # A phone lists what its last upload was refused a moment after that upload.
    for _ in range(100):
        if not (lost := evening.unaccounted(stored, alone)):
            break
        players[0].page.wait_for_timeout(100)
    assert not lost, f"{lost} of {evening.taps}, with {moves} stored"
    assert not evening.refused & stored.keys()
    assert clashing & evening.refused
