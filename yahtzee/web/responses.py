"""One template, sent whole to a browser and in part to htmx."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial
from typing import Any

from flask import Flask, Response, current_app, request, url_for
from markupsafe import Markup

from yahtzee.store.cache import Cache
from yahtzee.web.context import context, lacking, profile
from yahtzee.web.i18n import clock, day, decimal, html_gettext, language, ngettext

_HEADERS = [("Cache-Control", "no-store"), ("Vary", "HX-Request-Type, HX-Target")]
_HTML = "text/html; charset=utf-8"
MEMORISED_PARTS = 6000
MEMORISED_LINKS = 6000
KEPT_CHARACTERS = 16_000_000


def install(app: Flask) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    # Jinja's own is a ChainMap, whose keys every import walks in Python: a tenth of a card's time.
    env.make_globals = lambda d: {**env.globals, **d} if d else env.globals  # type: ignore[method-assign]
    env.filters.update(day=day, clock=clock, decimal=decimal, glued=_glued)
    env.globals.update(_=html_gettext, ngettext=ngettext)

    @lru_cache(maxsize=MEMORISED_PARTS)
    def memorised(_language: str, template: str, macro: str, *values: Hashable) -> Markup:
        return Markup(getattr(env.get_template(template).module, macro)(*values))

    @lru_cache(maxsize=MEMORISED_LINKS)
    def linked(_root: str, endpoint: str, game_id: str, **values: Any) -> str:
        return url_for(endpoint, game_id=game_id, **values)

    app.extensions.update(memorised=memorised, linked=linked, kept=Cache(KEPT_CHARACTERS))
    env.globals.update(asset=asset, language=language, profile=profile, part=part, lacking=lacking)
    settings = app.extensions["yahtzee"].settings
    env.globals.update(role=settings.role, settings=settings)


def _glued(parts: Iterable[Markup]) -> Markup:
    """Jinja's `join` for what is markup already, at a tenth of its cost."""
    return Markup("".join(parts))


def parts() -> Callable[..., Markup]:
    """`parts()(language, template, macro, *values)` renders a macro once for these values.

    It suits a macro that holds no address and no player's text, such as a box.
    """
    found: Callable[..., Markup] = current_app.extensions["memorised"]
    return found


def part(template: str, macro: str, *values: Hashable) -> Markup:
    return parts()(language(), template, macro, *values)


def links() -> Callable[..., str]:
    """`links()(endpoint, game_id, **values)` is `url_for`, worked out once for each game."""
    return partial(current_app.extensions["linked"], request.script_root)


def keeper() -> Callable[..., Markup]:
    """`keeper()(template, key, facts, **values)` renders again only when `facts` have changed."""
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]
    kept: Cache[tuple[object, Markup]] = app.extensions["kept"]

    def render(template: str, key: str, facts: object, **values: object) -> Markup:
        found = kept.get(template + key)
        if found is None or found[0] != facts:
            found = facts, Markup(app.jinja_env.get_template(template).render(values))
            kept.put(template + key, found, len(found[1]))
        return found[1]

    return render


def asset(path: str) -> str:
    return url_for("assets.versioned", version=context().settings.version, path=path)


def is_partial() -> bool:
    return request.environ.get("HTTP_HX_REQUEST_TYPE") == "partial"


def targets(element_id: str) -> bool:
    target: str = request.environ.get("HTTP_HX_TARGET", "")
    return is_partial() and target.endswith(f"#{element_id}")


def is_cold_start() -> bool:
    """Whether the shell is asking for its first page. For a tap, htmx would send "div#app"."""
    return request.environ.get("HTTP_HX_TARGET") == "#app"


def fragment(template: str, status: int = 200, /, **values: object) -> Response:
    html = current_app.jinja_env.get_template(template).render(values)
    return Response(html, status, _HEADERS, content_type=_HTML)


def page(template: str, status: int = 200, /, **values: object) -> Response:
    layout = "layouts/partial.html" if is_partial() else "layouts/document.html"
    response = fragment(template, status, layout=layout, **values)
    if is_partial():
        response.headers.extend({"HX-Retarget": "#app", "HX-Reswap": "innerHTML show:none"})
        if request.method != "GET":  # its address cannot be gone back to
            response.headers["HX-Push-Url"] = "false"
    return response


def sheet(template: str, back: str, /, **values: object) -> Response:
    """A panel that slides over the page. Without JavaScript it is a page that leads `back`."""
    if not is_partial():
        return page(template, frame="layouts/dialog_page.html", back=back, **values)
    response = fragment(template, frame="layouts/dialog.html", over_game=targets("game"), **values)
    return _swapped_into(response, "#sheet-body")


def notice(message: str, status: int = 200) -> Response:
    """A passing line. The page stays as it is, with whatever was typed into it."""
    return _swapped_into(fragment("components/notice.html", status, notice=message), "#notices")


def _swapped_into(response: Response, target: str) -> Response:
    swap = {"HX-Retarget": target, "HX-Reswap": "innerHTML show:none", "HX-Push-Url": "false"}
    response.headers.extend(swap)
    return response


def go_to(address: str) -> Response:
    return Response(status=303, headers={"Location": address})
