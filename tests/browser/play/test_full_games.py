"""Whole games, which between them take every way of scoring and of running the app."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.offline.test_sync import visit
from tests.browser.support.player import UPPER
from tests.browser.support.positions import score
from tests.browser.support.static_host import StaticHost
from tests.support import remote


@pytest.fixture
def on_the_site(installing_phone, site_files):
    with StaticHost(site_files) as host:
        player = installing_phone(host.url)
        player.wait_until_ready()
        yield player


def basic_points(dice):
    """Every box of Basic, worked out without the library."""
    alike = sorted(Counter(dice).values())
    faces = "".join(map(str, sorted(set(dice))))
    return {
        **{box: face * dice.count(face) for face, box in enumerate(UPPER, 1)},
        "three_of_a_kind": sum(dice) * (alike[-1] >= 3),
        "four_of_a_kind": sum(dice) * (alike[-1] >= 4),
        "full_house": 25 * (alike == [2, 3]),
        "small_straight": 30 * any(run in faces for run in ("1234", "2345", "3456")),
        "large_straight": 40 * (faces in ("12345", "23456")),
        "yahtzee": 50 * (alike == [5]),
        "chance": sum(dice),
    }


def test_basic_with_virtual_dice_on_the_static_site(on_the_site):
    player = on_the_site
    player.start("Basic", ["Ada"], "Virtual dice")
    card = {}
    for turn in range(13):
        dice = player.roll()
        if turn % 4 == 0:
            player.hold(0, 3)
            first, dice = dice, player.roll()
            assert (dice[0], dice[3]) == (first[0], first[3])
        open_boxes = {box: points for box, points in basic_points(dice).items() if box not in card}
        best = max(open_boxes, key=open_boxes.get)
        card[best] = open_boxes[best]
        player.take(best, card[best])
        player.expect_totals(sum(card.values()))
    player.expect_text(f"Ada scored {sum(card.values())}")


def test_classic_for_two_with_real_dice(player):
    player.start("Classic", ["Ada", "Ben"], "Real dice")
    for face, box in enumerate(UPPER, 1):
        player.write(box, 3 * face)
        player.write(box, 3 * face if face > 1 else 2)
    player.expect_totals(63 + 35, 62)

    for box in ("small_straight", "large_straight", "full_house", "yahtzee"):
        player.expect_card("Ada")
        player.write_fixed(box)
        player.expect_card("Ben")
        if box == "yahtzee":
            player.write(box, 0)
        else:
            player.write_fixed(box)
    player.expect_totals(243, 157)

    player.write_fixed("second_yahtzee")
    player.enter("66666")
    player.take("second_yahtzee", 0)
    player.enter("33345")
    player.take("three_of_a_kind", 18)
    player.write("three_of_a_kind", 21)
    player.write("four_of_a_kind", 24)
    player.write("four_of_a_kind", 0)
    player.write("chance", 15)
    player.write("chance", 26)
    player.expect_totals(400, 204)
    player.expect_text("Ada wins by 196")


def test_official_with_jokers(player):
    player.start("Official", ["Ada"], "Real dice")
    expect(player.button("Another Yahtzee")).to_have_count(0)
    player.write_fixed("yahtzee")

    player.enter_joker(4)
    player.expect_closed("large_straight")
    player.take("fours", 20)
    player.expect_totals(50 + 20 + 100)

    player.enter_joker(4)
    player.expect_closed("ones")
    player.take("large_straight", 40)
    player.expect_totals(310)

    for box, points in {"ones": 2, "twos": 4, "threes": 9, "fives": 10, "sixes": 18}.items():
        player.write(box, points)
    player.expect_totals(310 + 43 + 35)
    player.write_fixed("full_house")
    player.enter("12334")
    player.take("small_straight", 30)
    player.write("three_of_a_kind", 17)
    player.write("four_of_a_kind", 0)
    player.write("chance", 22)
    player.expect_totals(482)
    player.expect_text("Ada scored 482")


def test_yatzy_ending_with_virtual_dice(player):
    player.start("Yatzy", ["Ada"], "Real dice")
    for face, box in enumerate(UPPER, 1):
        player.write(box, 3 * face)
    player.expect_totals(63 + 50)
    player.write("one_pair", 12)
    player.write("two_pairs", 18)
    player.enter("33345")
    player.take("three_of_a_kind", 9)
    player.write("four_of_a_kind", 16)
    player.write_fixed("small_straight")
    player.write_fixed("large_straight")
    player.write("full_house", 21)
    player.write("yahtzee", 0)
    player.expect_totals(224)

    player.switch_dice()
    chance = sum(player.roll())
    player.take("chance", chance)
    player.expect_totals(224 + chance)
    player.expect_text(f"Ada scored {224 + chance}")


def test_advanced_in_all_five_columns_offline(rig):
    """Most boxes are written beforehand. Each column's last ones are tapped."""
    lower = {
        "straight": 45,
        "full_house": 51,
        "four_of_a_kind": 36,
        "minimum": 14,
        "maximum": 21,
        "yahtzee": 70,
    }
    with_bonus = {box: 3 * face for face, box in enumerate(UPPER, 1)} | lower
    without = {box: face for face, box in enumerate(UPPER, 1)} | lower
    tapped = {
        "down": ("maximum", "yahtzee"),
        "up": ("twos", "ones"),
        "free": ("four_of_a_kind",),
        "first_roll": ("straight", "ones"),
        "announced": ("full_house", "ones"),
    }
    boxes = {"down": with_bonus, "up": dict(reversed(without.items()))}
    moves = [
        score(0, box, points, column)
        for column, left in tapped.items()
        for box, points in boxes.get(column, without).items()
        if box not in left
    ]
    game = {"format": 1, "rules": "advanced", "players": [{"name": "Ada"}], "moves": moves}
    player = rig.phone()
    visit(player, remote.call(rig.server, "/api/games", game | {"virtual_dice": False})[1]["id"])
    rig.server.stop()

    for column in ("down", "up"):
        for box in tapped[column]:
            player.write(box, boxes[column][box], column)
    player.enter("44442")
    player.take("four_of_a_kind", 36, "free")
    player.announce("Full house")
    player.expect_closed("ones", "first_roll")
    player.write("full_house", 51, "announced")
    player.write("straight", 45, "first_roll")
    total = 621 + 258 + 257 * 2 + 257 * 3
    player.expect_totals(total)

    player.switch_dice()
    ones = player.roll().count(1)
    player.take("ones", ones, "first_roll")
    player.roll()
    player.announce("Ones")
    announced_ones = player.roll().count(1)
    player.take("ones", announced_ones, "announced")
    total += ones * 2 + announced_ones * 3
    player.expect_totals(total)
    player.expect_text(f"Ada scored {total}")
