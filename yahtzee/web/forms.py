"""Reading what the pages' forms send."""

import re
from contextlib import suppress
from datetime import date, timedelta, timezone, tzinfo

from flask import request

from yahtzee import dice, limits
from yahtzee.errors import Illegal, Malformed, quote
from yahtzee.game import Game, replay
from yahtzee.game.card import Card
from yahtzee.moves import Adjust, Plan, Score
from yahtzee.record import GAME_ID
from yahtzee.rules.model import Place, Rules
from yahtzee.scorebook.periods import Period

_WHOLE = re.compile(r"-?[0-9]{1,9}")


def text(field: str) -> str:
    return (request.args if request.method in ("GET", "HEAD") else request.form).get(field, "")


def person(field: str) -> str:
    """A name to look up in the records."""
    return text(field)[: limits.FOLDED_NAME_LENGTH]


def whole(value: str, field: str) -> int:
    if not value.strip():
        raise Malformed("missing_field", field=field)
    if not _WHOLE.fullmatch(value.strip()):
        raise Malformed("not_a_number", field=field, value=quote(value))
    return int(value)


def number(field: str) -> int:
    return whole(text(field), field)


def page() -> int:
    return max(number("page"), 1) if text("page") else 1


def seat(game: Game) -> int:
    found = number("seat")
    game.setup.name(found)
    return found


def optional_seat(game: Game) -> int | None:
    return seat(game) if text("seat") else None


def held() -> tuple[int, ...]:
    return tuple(sorted(whole(value, "held") for value in request.form.getlist("held")))


def faces(size: int) -> dice.Hand:
    """The real dice tapped in so far, of a hand of this size."""
    tapped = text("dice") + text("face")
    if len(tapped) > size or not re.fullmatch("[1-6]*", tapped):
        raise Malformed("bad_dice", count=size)
    return tuple(map(int, tapped))


def hand(size: int) -> dice.Hand | None:
    return dice.hand(tapped, size) if (tapped := faces(size)) else None


def place(rules: Rules) -> Place:
    """A box's button sends "column.box", and a one-tap number adds ".points"."""
    column, _, rest = text("place").partition(".")
    return rules.place(rest.partition(".")[0], column)


def rolls() -> int | None:
    """How many rolls real dice took, if the table said."""
    if text("first_roll"):
        return 1
    return max(number("rolls"), 1) if text("rolls") else None


def points(card: Card, where: Place) -> tuple[int | None, int | None]:
    """The points that were tapped or typed, and the adjustment that "Another number" needs."""
    if "other" in request.values:
        return card.nearest(where, _typed_number("other"))
    if quick := text("place").split(".", 2)[2:]:
        return whole(quick[0], "points"), None
    if text("first_roll"):  # a value of the picker that also says that it took one roll
        return number("first_roll"), None
    if "typed" in request.values and "points" not in request.values:
        return _typed_number("typed"), None
    return number("points") if "points" in request.values else None, None


def _typed_number(field: str) -> int:
    """From a number pad."""
    typed = text(field).strip()
    if not (_WHOLE.fullmatch(typed) and 0 <= int(typed) <= limits.POINTS):
        raise Malformed("bad_points", limit=limits.POINTS)
    return int(typed)


def score(game: Game) -> Score:
    player, where = seat(game), place(game.rules)
    state = game.seats[player]
    entered = None if where.box.typed else hand(game.rules.dice)
    given, adjust = (None, None) if entered else points(state.card, where)
    if given and not adjust and (joker := state.card.implied_joker(where, given)):
        given, entered = None, joker
    move = Score(player, where.box.id, where.column.id, given, entered, rolls(), adjust)
    return state.trusting_rolls(move)


def extra(game: Game) -> replay.Extra | None:
    """The entry of extra points that is being changed."""
    if not text("amends"):
        return None
    for entry in replay.adjustments(game):
        if (entry.id, entry.player) == (text("amends"), seat(game)):
            return entry
    raise Illegal("stale", name=game.setup.name(seat(game)))


def adjustment(game: Game) -> Adjust:
    sign = {"minus": -1, "remove": 0}.get(text("sign"), 1)
    points, note = sign and sign * _typed_number("typed"), text("note").strip() or None
    if entry := extra(game):
        return Adjust(entry.player, points - entry.points, note, entry.id)
    return Adjust(seat(game), points, note)


def plan() -> Plan:
    return Plan(number("games") if text("games") else 0, text("counts") or None)


def day(field: str) -> date | None:
    if not (typed := text(field).strip()):
        return None
    with suppress(ValueError):
        if 1900 <= (found := date.fromisoformat(typed)).year < 9000:
            return found
    raise Malformed("bad_day", value=quote(typed))


def period() -> Period:
    """A year, or the days from one to another."""
    if re.fullmatch("[1-8][0-9]{3}", text("year")):
        return Period.year(number("year"))
    first, last = day("first"), day("last")
    if first and last and last < first:
        raise Malformed("ends_before_start")
    return Period(first, last)


def move_id() -> str | None:
    """Made by the page's script for each tap, so that sending it again is harmless."""
    return request.form.get("move") or None


def check_fresh(game: Game, seat: int) -> None:
    """A form names its seat's previous move, so a double tap or a stale screen changes nothing."""
    game.check_previous(seat, text(f"after{seat}") or text("after") or None)


def zone() -> tzinfo | None:
    """The phone's offset from UTC. None stands for that of the machine that runs the app."""
    # A tap that waited in the outbox brings the offset of its own time.
    offset = text("offset") or request.cookies.get("yahtzee_offset", "")
    if _WHOLE.fullmatch(offset) and abs(int(offset)) < 24 * 60:
        return timezone(timedelta(minutes=int(offset)))
    return None


def game_id() -> str | None:
    """The game that a page was opened from, and leads back to."""
    return text("game") if GAME_ID.fullmatch(text("game")) else None
