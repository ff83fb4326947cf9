"""Short codes: moving to a new phone, and joining a table."""

from urllib.parse import urlsplit

from flask import Blueprint, Response, current_app, request, url_for

from yahtzee.errors import Illegal
from yahtzee.store import codes, devices
from yahtzee.store.protocol import Code, Missing, Unavailable
from yahtzee.web import forms, responses
from yahtzee.web.context import context, device
from yahtzee.web.i18n import forget_language, gettext

bp = Blueprint("codes", __name__)


@bp.before_request
def needs_server() -> None:
    if context().settings.role != "server":
        raise Unavailable("needs_server")


def for_other_phones(address: str) -> str:
    """In full. The computer that runs the server knows it by a name that phones cannot use."""
    lan: str | None = current_app.config.get("LAN_URL")
    return (lan if lan and is_loopback() else request.host_url).rstrip("/") + address


def is_loopback() -> bool:
    return urlsplit(request.host_url).hostname in ("127.0.0.1", "localhost", "::1")


def invitation(code: Code, kind: codes.Kind, address: str) -> dict[str, object]:
    link, half = for_other_phones(address), kind.length // 2
    return {
        "link": link,
        "qr": qr(link),
        "code": f"{code.code[:half]} {code.code[half:]}",
        "unreachable": is_loopback() and not current_app.config.get("LAN_URL"),
    }


def qr(text: str) -> str:
    """A PNG as a data address. Samsung Internet's dark mode makes an SVG code unreadable."""
    import segno  # only a server shows codes, so the offline engine does without it

    return segno.make_qr(text, error="m").png_data_uri(scale=12, border=3)


@bp.post("/move")
def offer_transfer() -> Response:
    code = codes.issue(context().store, codes.DEVICE, device())
    values = invitation(code, codes.DEVICE, url_for("codes.enter", code=code.code))
    return responses.sheet("join/transfer.html", url_for("backup.show"), **values)


@bp.get("/join")
def enter() -> Response:
    """A link only fills the code in: a preview that fetches it must not use it up."""
    return responses.page("join/code.html", code=forms.text("code")[:20])


@bp.post("/join")
def redeem() -> Response:
    try:
        code = codes.look_up(context().store, forms.text("code"))
        if code.kind == codes.GAME.name:
            return responses.go_to(url_for("join.seats", game_id=code.target))
        if code.target == device():
            raise Illegal("own_code")
    except (Missing, Illegal) as error:
        refusal, status = error.message(gettext), 404 if isinstance(error, Missing) else 422
        return responses.page(
            "join/code.html", status, code=forms.text("code")[:20], refusal=refusal
        )
    moved = devices.transfer(context().store, code.target, device())
    forget_language()
    return responses.page("join/transferred.html", moved=moved)
