"""Rule sets as data."""

import pytest

from tests.support.cards import grandmas, house, largest
from tests.support.stories import dice, refusal, table, write
from yahtzee import TooLarge, definition_of, dumps, loads, score
from yahtzee.rules import RULES, find
from yahtzee.rules.definition import content_hash

FROZEN = {
    "classic": "912e5b18a7461fa9",
    "official": "b58e1cbeb63d9aea",
    "basic": "6b8edfd43714c27d",
    "kniffel": "8fee2a9379be6d86",
    "yatzy": "9a2f8df66d253dae",
    "forced_yatzy": "3c170bd23625ddb7",
    "maxi_yatzy": "c3cdf209b2f8f67c",
    "generala": "bbb79f61f5800be9",
    "advanced": "8f43a1ae00002c28",
    "triple": "34406028129d6329",
    "yamb": "9ea10b0a3b794692",
    "yamb_six": "f82b24aa9b0b00d2",
}
CHANCE = {"id": "chance", "ways": [{"sum": "all"}]}
ONES = {"id": "ones", "face": 1}


def test_the_presets_never_change_since_stored_games_would_be_rescored():
    assert {rules.id: content_hash(rules) for rules in RULES.values()} == FROZEN


def test_the_id_of_house_rules_never_changes_since_records_are_kept_under_it():
    assert find(grandmas()).id == "house-d423880f102b2671"


def test_names_are_not_content():
    renamed = house(boxes={"chance": {"name": "Luck"}}, name="Ours")
    assert (find(renamed), find(renamed).id) == (RULES["official"], "official")
    assert find(grandmas() | {"name": "Nonna’s"}) == find(grandmas()) != RULES["official"]


def test_a_definition_is_taken_wherever_an_id_is():
    assert score(grandmas(), "full_house", dice("44444")) == 30
    game = write(table(grandmas()), full_house=30, evens=17)
    assert loads(dumps(game)).totals == [47]
    assert loads(dumps(game)).rules.definition() == grandmas()


def test_changing_a_definition_changes_no_game_and_no_preset():
    card = grandmas()
    game = write(table(card), full_house=30)
    card["boxes"].clear()
    definition_of("classic")["boxes"].clear()
    assert (loads(dumps(game)).totals, len(definition_of("classic")["boxes"])) == ([30], 14)


def test_names_come_from_the_preset_that_a_card_is_based_on():
    poker = {"boxes": [{"id": "four_of_a_kind", "ways": [{"groups": [4], "points": 1}]}]}
    assert (find(poker).name, find(poker).boxes[0].name) == ("House rules", "4 of a kind")
    assert find(poker | {"based_on": "yamb"}).boxes[0].name == "Poker"


def test_keys_and_ids_may_be_in_any_letter_case():
    assert score({"Boxes": [{"ID": "Chance", "Ways": [{"Sum": "ALL"}]}]}, "chance", [6] * 5) == 30


def test_the_largest_card_has_240_places():
    assert len(find(largest()).places) == 240


def boxes(*listed, **fields):
    return {"boxes": list(listed), **fields}


def way(**fields):
    return boxes({"id": "a", "ways": [fields]})


@pytest.mark.parametrize(
    ("card", "field"),
    [
        ({}, "boxes"),
        (boxes(), "boxes"),
        (boxes(*({**CHANCE, "id": f"b{n}"} for n in range(31))), "boxes"),
        (boxes(*({"id": f"b{n}", "ways": [{"points": 1}] * 101} for n in range(2))), "boxes"),
        (boxes(CHANCE, CHANCE), "boxes[1].id"),
        (boxes(CHANCE, ONES), "boxes[1].face"),
        (boxes({**ONES, "typed": True}), "boxes[0]"),
        (boxes({"id": "a"}), "boxes[0]"),
        (boxes({**ONES, "id": "a.b"}), "boxes[0].id"),
        (boxes({**ONES, "face": 7}), "boxes[0].face"),
        (boxes({**ONES, "name": "x" * 61}), "boxes[0].name"),
        (boxes({**ONES, "colour": "red"}), "boxes[0].colour"),
        (boxes({**CHANCE, "needs": "nothing"}), "boxes[0].needs"),
        (boxes({**CHANCE, "below": "chance"}), "boxes[0].below"),
        (boxes({**ONES, "needs": "chance"}, {**CHANCE, "needs": "ones"}), "boxes[0].needs"),
        (way(groups=[3, 3], points=5), "boxes[0].ways"),
        (way(run=4), "boxes[0].ways"),
        (way(run=4, groups=[2], points=5), "boxes[0].ways[0]"),
        (way(points=1000), "boxes[0].ways[0].points"),
        (way(points="5"), "boxes[0].ways[0].points"),
        (way(faces=[1, 0], points=5), "boxes[0].ways[0].faces[1]"),
        (way(sum="some"), "boxes[0].ways[0].sum"),
        (boxes(ONES, dice=7), "dice"),
        (boxes(ONES, counted=6), "counted"),
        (boxes(ONES, rolls=0), "rolls"),
        (boxes(ONES, name="two\nlines"), "name"),
        (boxes(ONES, based_on="poker"), "based_on"),
        (boxes(ONES, bonus={"at": 3}), "bonus"),
        (boxes(ONES, bonus={"at": 3, "points": 5, "doubles": True}), "bonus"),
        (boxes(ONES, columns=[{"id": f"c{n}"} for n in range(9)]), "columns"),
        (boxes(ONES, columns=[{"id": "a", "multiplier": 11}]), "columns[0].multiplier"),
        (boxes(ONES, columns=[{"id": n, "takes": "announced"} for n in "ab"]), "columns[1].takes"),
        (boxes(ONES, joker={"box": "yahtzee"}), "joker.box"),
        (house(dice=6, counted=5), "counted"),
        (house(boxes={"chance": {"first_roll": 5}}), "boxes[12].first_roll"),
        (house(boxes={"chance": {"by_roll": [5, 1]}}), "boxes[12].by_roll"),
        (house("maxi_yatzy", {"ones": {"by_roll": [5]}}), "boxes[0].by_roll"),
        (boxes({**ONES, "first_roll": 5, "by_roll": [5, 1]}), "boxes[0]"),
        (boxes({**ONES, "by_roll": [1] * 7}), "boxes[0].by_roll"),
        (boxes({**ONES, "by_roll": [5, -1]}), "boxes[0].by_roll[1]"),
        (house(columns=[{"id": "a", "takes": "first_roll"}]), "columns[0].takes"),
        (
            house("yamb", spread={"high": "maximum", "low": "maximum", "times": "ones"}),
            "spread.low",
        ),
    ],
)
def test_a_faulty_definition_is_refused_with_its_field_named(card, field):
    assert f"“rules.{field}”" in str(refusal(find, card))


def test_an_oversized_definition_is_refused_before_it_is_read():
    error = refusal(find, {"boxes": [CHANCE] * 10_000})
    assert (type(error), error.code) == (TooLarge, "large_field")
