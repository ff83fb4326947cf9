"""A game's cards as plain text."""

from collections.abc import Iterator, Sequence

from yahtzee.cli._console import printable, width
from yahtzee.game import Game
from yahtzee.rules.model import Column

PAGE_WIDTH = 80
GAP = "  "
NARROWEST = 4
EMPTY = "."

TextColumn = list[str]  # a heading, then the cells below it


def as_text(game: Game) -> str:
    labels = _labels(game)
    seats = game.setup.order
    if len(game.rules.columns) == 1:
        columns = [[_name(game, s), *_cells(game, s, *game.rules.columns)] for s in seats]
        tables = list(_tables(["", *labels], columns))
    else:
        tables = [table for seat in seats for table in _player_tables(game, seat, labels)]
    return "\n\n".join([_headline(game), *tables])


def _headline(game: Game) -> str:
    names = game.setup.names
    if (turn := game.turn) is None:
        *others, last = (names[seat] for seat in game.winners)
        who = f"{', '.join(others)} and {last} share the win" if others else f"{last} wins"
        how = "a first roll" if game.outright_winners else game.totals[game.winners[0]]
        return f"{game.rules.name}: {who} with {how}"
    state = "abandoned" if game.setup.abandoned else f"{names[turn]} to play"
    return f"{game.rules.name}, turn {game.round} of {len(game.rules.places)}: {state}"


def _name(game: Game, seat: int) -> str:
    name = printable(game.setup.names[seat])
    return f"{name} (left)" if seat in game.setup.left else name


def _labels(game: Game) -> TextColumn:
    rules = game.rules
    return [
        *(printable(box.name) for box in rules.upper),
        *(["Upper section", f"Bonus at {rules.bonus.at}"] if rules.bonus else []),
        *(printable(box.name) for box in rules.lower),
        *(["Spread"] if rules.spread else []),
        *(["Joker bonus"] if rules.joker else []),
        *(["Extra points"] if _has_adjustments(game) else []),
        "Total",
    ]


def _has_adjustments(game: Game) -> bool:
    return any(seat.card.adjustments for seat in game.seats)


def _cells(game: Game, seat: int, column: Column) -> TextColumn:
    """What belongs to the whole card stands in its first column."""
    rules, card = game.rules, game.seats[seat].card
    sums, places = card.sums(column), rules.places_in[column]
    points = [card.shown[place.index] for place in places]
    extra = sum(card.joker_extra(place) for place in places if place.index in card.jokers)
    adjustments, only_total = card.adjustments, card.only_total or 0
    if column is not rules.columns[0]:
        adjustments = only_total = 0
    cells = [
        *points[: len(rules.upper)],
        *([sums.upper, sums.bonus] if rules.bonus else []),
        *points[len(rules.upper) :],
        *([sums.spread] if rules.spread else []),
        *([extra] if rules.joker else []),
        *([adjustments] if _has_adjustments(game) else []),
        sums.total + extra + adjustments + only_total,
    ]
    return [EMPTY if cell is None else str(cell) for cell in cells]


def _player_tables(game: Game, seat: int, labels: TextColumn) -> Iterator[str]:
    card = game.seats[seat].card
    columns = [[_heading(column), *_cells(game, seat, column)] for column in game.rules.columns]
    for table in _tables(["", *labels], columns):
        yield f"{_name(game, seat)}: {card.total}\n{table}"


def _heading(column: Column) -> str:
    times = f" ×{column.multiplier}" if column.multiplier > 1 else ""
    return printable(column.name + times)


def _tables(labels: TextColumn, columns: Sequence[TextColumn]) -> Iterator[str]:
    """The text columns side by side. A new table starts when the page is full."""
    margin = max(map(width, labels))
    padded = [label + " " * (margin - width(label)) for label in labels]
    rows: list[str] = []
    for column in columns:
        room = max(NARROWEST, *map(width, column))
        if rows and width(rows[-1]) + len(GAP) + room > PAGE_WIDTH:
            yield "\n".join(rows)
            rows = []
        rows = [
            row + GAP + " " * (room - width(cell)) + cell
            for row, cell in zip(rows or padded, column, strict=True)
        ]
    yield "\n".join(rows)
