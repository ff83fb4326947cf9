"""Every page and every dialog, as a tour that checks of any kind can follow.

To add one, list it in a tour below. A name that is tapped is given in English.
"""

from collections.abc import Iterator

from tests.coach.plays import self_play
from tests.support.scorebook import dated, over, under_way
from tests.support.stories import ADA, BLEDAR, CHIARA, enter, play, roll, table, write
from yahtzee import ids, record
from yahtzee.moves import Abandon, Configure, Leave, Plan

TOTALS = {"Ada": 20, "Bledar": 18, "Chiara": 9}

OLD_RESULTS = (
    b"Date,Ada,Ben,Pot\n1/2/19,241,176,5\n1/3/19,2410,190,5\n1/4/19,200,180,5\nSum,2851,546"
)


def visit(player, game):
    """Put a game on this phone's list, under an id of its own, and open it."""
    sent = {**record.write(game), "id": ids.fresh()}
    keep(player, sent)
    player.open(f"{player.home}games/{sent['id']}")


def keep(player, *records):
    text = record.compact({"format": 1, "games": records})
    file = {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}
    assert player.page.request.post(f"{player.home}data/import", multipart={"file": file}).ok


def keep_games(player, *games):
    keep(player, *map(record.write, games))


def dialogs(player, *openers) -> Iterator[str]:
    """Open each in turn. A tuple is a row of taps."""
    for opener in openers:
        for target in opener if isinstance(opener, tuple) else (opener,):
            player.tap(target)
        player.sheet.wait_for()
        yield f"dialog: {player.sheet.get_by_role('heading').first.inner_text()}"
        player.page.keyboard.press("Escape")
        player.wait()


def pages(player, *addresses, under=None) -> Iterator[str]:
    under = under or player.home
    for address in addresses:
        player.open(under + address)
        yield f"page: {address}"


def new_device(player):
    yield "opening page"
    yield from dialogs(player, "Menu")
    yield from pages(player, "history", "records", "settings", "nowhere", "join", "tv", "dice")
    player.roll()
    player.hold(1)
    yield "plain dice, rolled"
    editor = [f"house-rules?card=triple&do=go:{page}" for page in ("main", "box:chance", "turn")]
    # Whole, since a field that is half scrolled under the tray would count as too small.
    size = player.page.viewport_size
    player.page.set_viewport_size({**size, "height": 1400})
    yield from pages(player, "cards", *editor)
    player.page.set_viewport_size(size)
    yield from pages(player, "rules/advanced", "rules/official/print", "rules/advanced/print", "")
    player.tap(player.page.get_by_text("More options"))
    player.choice("Roll for it").check()
    player.tap(player.action("start"))
    yield "roll-off"


def scorebook(player):
    playing = dated(under_way(TOTALS), 40)
    keep_games(player, playing, *(over(TOTALS, day) for day in range(21)))
    yield from pages(player, "", "history", "records", "records/player?name=ada")
    player.page.get_by_role("combobox", name="The other name").select_option("Chiara")
    player.tap("Merge")
    player.tap(player.page.get_by_text("The chart as a table"))
    yield "merged names"
    yield from pages(player, "data")
    move = player.page.get_by_role("button", name="Move to a new phone")
    yield from dialogs(player, move, "Delete all of this device’s data")
    file = {"name": "empty.json", "mimeType": "application/json", "buffer": b"{}"}
    player.page.get_by_label("File to import").set_input_files(file)
    player.tap("Import")
    yield "refused import"


def real_dice(player):
    game = play(write(table("official", 3), yahtzee=50, ones=0), Leave(BLEDAR))
    visit(player, enter(game, "fours", "44444"))
    address = player.page.url
    yield "card"
    player.show_card("Ada")
    yield "visited card"
    yield from dialogs(player, player.quick("full_house"))
    visit(player, play(enter(game, "fours", "44444"), Leave(CHIARA)))
    yahtzee, menu = player.box("yahtzee"), "Menu and settings"
    yield from dialogs(player, player.box("sixes"), yahtzee, (yahtzee, "Erase"), "Enter dice")
    yield from dialogs(
        player, "Another Yahtzee", "Invite", menu, (menu, "More"), (menu, "End game…", "Delete")
    )
    yield from pages(
        player, "?dice=33355", "/overview", "/players", "/log", "/join", "/print", under=address
    )
    yield from pages(player, f"watch/{ids.watch(address.rpartition('/')[2])}")
    visit(player, under_way(TOTALS).play(Abandon()))
    yield "abandoned game"
    for name in (menu, "Delete", "Delete"):
        player.tap(player.button(name).last)
    yield "deleted game"


def virtual_dice(player):
    game = write(table("advanced", 2, virtual_dice=True), BLEDAR, "free", sixes=18)
    visit(player, game.play(roll("33636", player=ADA)))
    player.hold(0)
    yield "Advanced card"
    yield from dialogs(player, player.box("ones", "free"), player.box("twos", "down"), "Announce")
    yield from dialogs(player, ("Menu and settings", "More", "Scratch a box"))
    player.show_card("Bledar")
    yield from dialogs(player, player.action("roll"))
    player.tap("Overview")
    yield "Advanced overview"


def results(player):
    keep_games(player, over({"Ada": 9, "Bledar": 5}, 0))
    visit(player, over(TOTALS))
    yield "result"
    yield from dialogs(player, "Share")
    address = player.page.url
    yield from pages(player, "/look?seat=0", under=address)
    keep_games(player, over(TOTALS, 2))
    rivals = "&".join(f"name={name}" for name in TOTALS)
    yield from pages(player, "", f"records/rivals?{rivals}")
    player.open(address)
    player.tap("The full card")
    yield "full card"
    visit(player, over({"Ada": 20, "Bledar": 18}, rules="advanced"))
    yield "Advanced result"
    visit(player, over({f"Guest {total}": total for total in range(5, 15)}))
    yield "result of a big table"


def evenings_and_old_pads(player):
    visit(player, over(TOTALS).play(Plan(1)))
    address = player.page.url
    yield from dialogs(player, ("Menu and settings", "More", "Extra points"))
    yield from pages(player, "/evening", "/send", under=address)
    link = player.page.get_by_label("Link", exact=True).input_value()
    yield from pages(player, "receive")
    player.page.get_by_label("Link", exact=True).fill(link)
    player.tap("Open")
    yield "what will be received"
    yield from pages(player, "history/add", "seasons", "seasons/new")
    player.tap("Save")
    yield "season"
    player.open(f"{player.home}data")
    file = {"name": "old.csv", "mimeType": "text/csv", "buffer": OLD_RESULTS}
    player.page.get_by_label("File to import").set_input_files(file)
    player.tap("Import")
    yield "an import's question"


def coach(player):
    player.tap("+ Computer")
    yield "opening page with a computer"
    visit(player, table(players=2).play(Configure(coach=True)).play(roll("33636")))
    yield "card with chances"
    yield from dialogs(player, "Hint")
    visit(player, table("advanced").play(Configure(coach=True)))
    player.enter("33636")
    yield from dialogs(player, "Hint")
    visit(player, self_play("classic", 1, "easy", "good"))
    player.tap("Review")
    yield "review"
    player.tap(player.link("Try it again").first)
    yield "a costly choice, to try again"
    yield from pages(player, "records/accuracy?name=ada&rules=classic")


def without_the_server(player):
    version = player.page.locator("body").get_attribute("data-version")
    banners = player.page.locator("#away, #refusals, #offline-mark")
    banners.evaluate_all("banners => banners.forEach(banner => (banner.hidden = false))")
    yield "banners"
    yield from pages(player, f"assets/{version}/shell.html")


def wide_screen(player):
    player.page.set_viewport_size({"width": 1280, "height": 800})
    visit(player, under_way(TOTALS))
    player.page.locator(".pad").wait_for()
    yield "pad"
    visit(player, table("advanced", 3, virtual_dice=True).play(roll("33636")))
    player.page.locator(".pad").wait_for()
    yield "Advanced pad"


TOURS = (
    new_device,
    scorebook,
    real_dice,
    virtual_dice,
    results,
    evenings_and_old_pads,
    coach,
    without_the_server,
    wide_screen,
)
