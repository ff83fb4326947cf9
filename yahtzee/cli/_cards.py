"""A game's cards as plain text."""

from collections.abc import Iterator, Sequence

from yahtzee.cli._console import printable, width
from yahtzee.game import Game
from yahtzee.game.card import Card
from yahtzee.rules.model import Column, Rules

PAGE_WIDTH = 80
GAP = "  "
NARROWEST = 4
EMPTY = "."

TextColumn = list[str]  # a heading, then the cells below it


def as_text(game: Game) -> str:
    labels = _labels(game.rules)
    seats = game.setup.order
    if len(game.rules.columns) == 1:
        columns = [
            [_name(game, s), *_cells(game.seats[s].card, *game.rules.columns)] for s in seats
        ]
        tables = list(_tables(["", *labels], columns))
    else:
        tables = [table for seat in seats for table in _player_tables(game, seat, labels)]
    return "\n\n".join([_headline(game), *tables])


def _headline(game: Game) -> str:
    names = game.setup.names
    if (turn := game.turn) is None:
        *others, last = (names[seat] for seat in game.winners)
        who = f"{', '.join(others)} and {last} share the win" if others else f"{last} wins"
        return f"{game.rules.name}: {who} with {game.totals[game.winners[0]]}"
    state = "abandoned" if game.setup.abandoned else f"{names[turn]} to play"
    return f"{game.rules.name}, turn {game.round} of {len(game.rules.places)}: {state}"


def _name(game: Game, seat: int) -> str:
    name = printable(game.setup.names[seat])
    return f"{name} (left)" if seat in game.setup.left else name


def _labels(rules: Rules) -> TextColumn:
    return [
        *(box.name for box in rules.upper),
        *(["Upper section", f"Bonus at {rules.bonus.at}"] if rules.bonus else []),
        *(box.name for box in rules.lower),
        *(["Joker bonus"] if rules.joker else []),
        "Total",
    ]


def _cells(card: Card, column: Column) -> TextColumn:
    rules, sums = card.rules, card.sums(column)
    points = [card[place] for place in rules.places_in[column]]
    cells = [
        *points[: len(rules.upper)],
        *([sums.upper, sums.bonus] if rules.bonus else []),
        *points[len(rules.upper) :],
        *([card.extra] if rules.joker else []),
        sums.total + card.extra,
    ]
    return [EMPTY if cell is None else str(cell) for cell in cells]


def _player_tables(game: Game, seat: int, labels: TextColumn) -> Iterator[str]:
    card = game.seats[seat].card
    columns = [[_heading(column), *_cells(card, column)] for column in game.rules.columns]
    for table in _tables(["", *labels], columns):
        yield f"{_name(game, seat)}: {card.total}\n{table}"


def _heading(column: Column) -> str:
    times = f" ×{column.multiplier}" if column.multiplier > 1 else ""
    return printable(column.name + times)


def _tables(labels: TextColumn, columns: Sequence[TextColumn]) -> Iterator[str]:
    """The text columns side by side. A new table starts when the page is full."""
    margin = max(map(len, labels))
    rows: list[str] = []
    for column in columns:
        room = max(NARROWEST, *map(width, column))
        if rows and width(rows[-1]) + len(GAP) + room > PAGE_WIDTH:
            yield "\n".join(rows)
            rows = []
        rows = [
            row + GAP + " " * (room - width(cell)) + cell
            for row, cell in zip(rows or [x.ljust(margin) for x in labels], column, strict=True)
        ]
    yield "\n".join(rows)
