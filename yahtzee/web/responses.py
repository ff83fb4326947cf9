"""The kinds of answer. One template is sent whole to a browser, and in part to htmx."""

from collections.abc import Sequence

import werkzeug
from flask import Response, render_template, request


def is_partial() -> bool:
    return request.headers.get("HX-Request-Type") == "partial"


def targets(element_id: str) -> bool:
    return is_partial() and request.headers.get("HX-Target", "").endswith(f"#{element_id}")


def screen_layout() -> str:
    """The layout: "pad" on a screen with room for every card, "side" on a phone on its side."""
    named = request.headers.get("Yahtzee-Layout")
    return named if named in ("pad", "side") else "card"


def is_first_release_page() -> bool:
    """Whether the open page is the first release's, whose scripts name no layout."""
    by_script = "HX-Request" in request.headers or "HX-History-Restore-Request" in request.headers
    return by_script and "Yahtzee-Layout" not in request.headers


def is_cold_start() -> bool:
    """Whether the shell is asking for its first page. For a tap, htmx would send "div#app"."""
    return request.headers.get("HX-Target") == "#app"


def render_fragment(template: str, status: int = 200, /, **values: object) -> Response:
    headers = {"Cache-Control": "no-store", "Vary": "HX-Request-Type, HX-Target, Yahtzee-Layout"}
    return Response(render_template(template, **values), status, headers)


def render_page(template: str, status: int = 200, /, **values: object) -> Response:
    if not is_partial():
        return render_fragment(template, status, layout="layouts/document.html", **values)
    response = render_fragment(template, status, layout="layouts/partial.html", **values)
    # An answer to a form has no address to go back to.
    return _swap_into("#app", response, in_history=request.method == "GET")


def render_dialog(template: str, back: str, /, **values: object) -> Response:
    """A panel that slides over the page. Without JavaScript it is a page that leads `back`."""
    if not is_partial():
        return render_page(template, frame="layouts/dialog_page.html", back=back, **values)
    values.update(frame="layouts/dialog.html", over_game=targets("game"))
    return _swap_into("#sheet-body", render_fragment(template, **values))


def render_notice(message: str, status: int) -> Response:
    """A passing line. The page stays as it is, with whatever was typed into it."""
    return _swap_into("#notices", render_fragment("components/notice.html", status, notice=message))


def with_dice(response: werkzeug.Response, dice: Sequence[int]) -> werkzeug.Response:
    """The dice in the air get their faces from this header, before the page is swapped."""
    response.headers["Yahtzee-Dice"] = "".join(map(str, dice))
    return response


def _swap_into(target: str, response: Response, in_history: bool = False) -> Response:
    response.headers["HX-Retarget"] = target
    response.headers["HX-Reswap"] = "innerHTML show:none"
    if not in_history:
        response.headers["HX-Push-Url"] = "false"
    return response
