"""The moves. A game is a list of them, and the list only grows."""

from dataclasses import KW_ONLY, dataclass

from yahtzee import limits, looks
from yahtzee.dice import Hand, hand
from yahtzee.errors import Malformed, quote
from yahtzee.strict_json import line, number, one_of, time, within

EVENING_COUNTS = ("total", "wins")


def _check_adjustment(points: int, field: str) -> None:
    if number(points, field) == 0 or abs(points) > limits.POINTS:
        raise Malformed("bad_adjustment", limit=limits.POINTS)


BONUS_NOTE = "Yahtzee bonus"  # of an `Adjust`; stored in English, and translated where it is shown


@dataclass(frozen=True, slots=True)
class Move:
    _: KW_ONLY
    id: str | None = None
    time: str | None = None
    by: int | None = None  # the seat whose own phone wrote it

    def __post_init__(self) -> None:
        if self.id is not None and not (
            0 < len(self.id) <= limits.ID_LENGTH and self.id.isprintable()
        ):
            raise Malformed("bad_move_id", limit=limits.ID_LENGTH)
        self._check()

    def _check(self) -> None:
        """Refuse a move that no game could take."""


@dataclass(frozen=True, slots=True)
class SeatMove(Move):
    player: int


class CardMove(SeatMove):
    """A move of play. It touches one seat's card and dice, and nothing else."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Roll(CardMove):
    dice: Hand
    held: tuple[int, ...] = ()

    def _check(self) -> None:
        object.__setattr__(self, "dice", hand(self.dice))
        object.__setattr__(self, "held", tuple(self.held))
        if len(set(self.held) & set(range(len(self.dice)))) != len(self.held):
            raise Malformed("bad_held", last=len(self.dice) - 1)


@dataclass(frozen=True, slots=True)
class Score(CardMove):
    """Fill a box: from typed points, from typed dice, or with neither from the rolled dice."""

    box: str
    column: str | None = None
    points: int | None = None
    dice: Hand | None = None
    rolls: int | None = None  # how many the turn took, with real dice
    adjust: int | None = None  # added to the box, for a number that no dice score there

    def _check(self) -> None:
        if self.points is not None and type(self.points) is not int:
            raise Malformed("not_a_number", field="points", value=quote(self.points))
        if self.rolls is not None:
            number(self.rolls, "rolls")
        if self.adjust is not None:
            _check_adjustment(self.adjust, "adjust")
        if self.dice is not None:
            if self.points is not None:
                raise Malformed("points_and_dice")
            object.__setattr__(self, "dice", hand(self.dice))


@dataclass(frozen=True, slots=True)
class Announce(CardMove):
    box: str


class Clear(CardMove):
    """Take away dice that nobody scored. A merge does this when another phone wrote that turn."""

    __slots__ = ()


class Undo(CardMove):
    """Take back the seat's latest move of play, unless that is a roll."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Correct(CardMove):
    """Change a filled box. Without `joker`, a box whose points change stops being a joker."""

    box: str
    points: int
    column: str | None = None
    joker: bool | None = None
    adjust: int | None = None  # as in a score

    def _check(self) -> None:
        if self.adjust is not None:
            _check_adjustment(self.adjust, "adjust")


@dataclass(frozen=True, slots=True)
class Erase(CardMove):
    box: str
    column: str | None = None


@dataclass(frozen=True, slots=True)
class Adjust(CardMove):
    """Add points to the total or take some away. It takes no turn."""

    points: int
    note: str | None = None
    amends: str | None = None  # the id of an earlier one, which gains these points and this note

    def _check(self) -> None:
        if self.amends is None:
            _check_adjustment(self.points, "points")
        else:
            line(limits.ID_LENGTH)(self.amends, "amends")
            within(-2 * limits.POINTS, 2 * limits.POINTS)(self.points, "points")
        if self.note is not None:
            object.__setattr__(self, "note", line(limits.NOTE_LENGTH)(self.note, "note"))


@dataclass(frozen=True, slots=True)
class Total(CardMove):
    """Close an empty card with only its total, as copied from paper."""

    points: int
    aside: bool | None = None  # take the place of a card that was begun, which Undo brings back

    def _check(self) -> None:
        within(0, limits.TOTAL)(self.points, "points")


@dataclass(frozen=True, slots=True)
class Join(SeatMove):
    """A latecomer. Naming the seat keeps two phones from giving the same one away."""

    name: str


@dataclass(frozen=True, slots=True)
class Rename(SeatMove):
    name: str


@dataclass(frozen=True, slots=True)
class Dress(SeatMove):
    """Choose a player's colour and face."""

    colour: str
    face: str | None = None

    def _check(self) -> None:
        object.__setattr__(self, "colour", one_of(looks.COLOURS)(self.colour, "colour"))
        if self.face is not None:
            one_of(looks.FACES)(self.face, "face")


class Leave(SeatMove):
    """Keep the seat, be skipped, and give up the win."""

    __slots__ = ()


class Remove(Leave):
    """Leave with nothing written, and be hidden. The seat keeps its number."""

    __slots__ = ()


class Return(SeatMove):
    """Come back after leaving or being removed."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Reorder(Move):
    order: tuple[int, ...]  # every seat, removed ones too, the starting player first


@dataclass(frozen=True, slots=True)
class Configure(Move):
    """Change what the screens show. None leaves a setting as it is."""

    virtual_dice: bool | None = None
    coach: bool | None = None


@dataclass(frozen=True, slots=True)
class Plan(Move):
    """Say how many games this game's evening has, or 0 for no end, and what decides it."""

    games: int
    counts: str | None = None

    def _check(self) -> None:
        within(0, limits.EVENING_GAMES)(self.games, "games")
        if self.counts is not None:
            object.__setattr__(self, "counts", one_of(EVENING_COUNTS)(self.counts, "counts"))


@dataclass(frozen=True, slots=True)
class Describe(Move):
    """Change the game's date or its note. None leaves one as it is."""

    date: str | None = None
    note: str | None = None

    def _check(self) -> None:
        if self.date is not None:
            object.__setattr__(self, "date", time(self.date, "date"))
        if self.note is not None:
            object.__setattr__(self, "note", line(limits.NOTE_LENGTH)(self.note, "note"))


class Abandon(Move):
    """Put an unfinished game aside."""

    __slots__ = ()


class Resume(Move):
    """Take an abandoned game up again."""

    __slots__ = ()
