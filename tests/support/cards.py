"""House rules for tests: a family's small changes, the largest allowed card, and random ones."""

from yahtzee import Malformed, definition_of, limits
from yahtzee.rules import RULES, find


def house(preset="official", boxes=None, **fields):
    """A preset with other fields. `boxes` changes boxes by id; a new id adds one at the end."""
    card = definition_of(preset) | {"based_on": preset} | fields
    for box_id, changes in (boxes or {}).items():
        known = [box for box in card["boxes"] if box["id"] == box_id]
        if known:
            known[0].update(changes)
        else:
            card["boxes"].append({"id": box_id, **changes})
    return card


def grandmas():
    full_house = {"ways": [{"groups": [3, 2], "points": 30}, {"groups": [5], "points": 30}]}
    boxes = {"full_house": full_house, "evens": {"name": "All even", "typed": True}}
    return house(boxes=boxes, name="Grandma’s Yahtzee")


def serbian(preset="yamb", **fields):
    straight = {"ways": [{"run": 5, "points": 46}], "by_roll": [20, 10]}
    return house(preset, {"straight": straight}, **fields)


def largest():
    card = house("maxi_yatzy", name="Everything that fits")
    for at in range(limits.BOXES - len(card["boxes"])):
        way = {"run": 2 + at % 5, "sum": "all", "points": at}
        card["boxes"].append({"id": f"more{at}", "name": f"One more box {at}", "ways": [way]})
    card["joker"] = {"box": "yahtzee", "extra": 100, "kind": "free"}
    card["columns"] = [
        {"id": f"c{at}", "name": f"Column {at}", "multiplier": at}
        for at in range(1, limits.COLUMNS + 1)
    ]
    return card


def random_card(chance):
    """Any mix of what a definition can say, small enough to be played out quickly."""
    while True:
        try:
            return find(_draw(chance)).definition()
        except Malformed:
            continue


def _some(chance, share, **choices):
    return {field: chance.choice(of) for field, of in choices.items() if chance.random() < share}


def _way(chance):
    patterns = [
        {},
        {"groups": chance.choice([[2], [3], [2, 2], [3, 2], [5], [2, 2, 2], [6], [1, 1]])},
        {"run": chance.randint(2, 6)},
        {"faces": chance.choices(range(1, 7), k=chance.randint(1, 5))},
    ]
    return chance.choice(patterns) | _some(chance, 0.6, points=[5, 25], sum=["all", "matched"])


def _draw(chance):
    faces = chance.sample(range(1, 7), chance.randint(0, 3))
    lower = [f"b{at}" for at in range(chance.randint(1, 4))]
    boxes = [{"id": f"f{face}", "face": face} for face in faces]
    for box in lower:
        ways = [_way(chance) for _ in range(chance.randint(1, 2))]
        boxes.append({"id": box, **({"typed": True} if chance.random() < 0.15 else {"ways": ways})})
    ids = [box["id"] for box in boxes]
    for box in boxes:
        box |= _some(chance, 0.08, needs=ids, below=ids, above=ids, low=[True], wins=[True])
        box |= _some(chance, 0.08, first_roll=[5, 50], by_roll=[[20, 10], [0, 0, 7]])
    columns = [
        {"id": f"c{at}"}
        | _some(chance, 0.3, order=["down", "up"], takes=["first_roll", "announced"])
        | _some(chance, 0.3, multiplier=[2, 10])
        for at in range(chance.randint(1, 3))
    ]
    kind = chance.choice(["forced", "free", "highest", "plain"])
    spread = dict(zip(("high", "low", "times"), chance.choices(ids, k=3), strict=True))
    return (
        {"boxes": boxes, "columns": columns}
        | _some(chance, 0.4, dice=[6], rolls=[1, 2, 6], last_rolls=[1, 5], saves_rolls=[True])
        | _some(chance, 0.4, bonus=[{"at": 6, "points": 35}, {"at": 9, "doubles": True}])
        | _some(chance, 0.6, joker=[{"box": chance.choice(ids), "extra": 50, "kind": kind}])
        | _some(chance, 0.2, counted=[1, 4, 5], spread=[spread], based_on=list(RULES))
    )
