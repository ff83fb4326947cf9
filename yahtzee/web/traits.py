"""What each view says about itself, for the server's limits and for a phone's scripts."""

import re
from collections.abc import Callable
from typing import Literal, TypedDict, TypeVar, Unpack

from flask import current_app, request

from yahtzee.store.protocol import Unavailable
from yahtzee.web.context import context

Rate = Literal["taps", "sync", "new_games", "joins", "codes", "imports"]
View = TypeVar("View", bound=Callable[..., object])


class Traits(TypedDict, total=False):
    rate: Rate  # the limit that a request counts against; every view that writes names one
    part_of: Rate  # refused while this limit is used up, but only the job's last request counts
    checks_code: bool  # a 404 counts as a wrong guess
    needs_server: bool  # it involves other phones, so the engine refuses it
    changes_history: bool  # it adds or removes games that the phone must then sync
    shows_history: bool  # the server answers while the phone lacks games
    deletes_game: bool  # the engine answers, since a late request could delete a restored game
    long_job: bool  # its time grows with a file or with the history
    form_bytes: int  # the largest form that it takes, if that is more than usual


_FOR_SCRIPTS = ("needs_server", "changes_history", "shows_history", "deletes_game", "long_job")


def traits(**declared: Unpack[Traits]) -> Callable[[View], View]:
    def declare(view: View) -> View:
        vars(view)["traits"] = declared
        return view

    return declare


def traits_of(endpoint: str | None) -> Traits:
    return getattr(current_app.view_functions.get(endpoint or ""), "traits", Traits())


def apply_to_request() -> None:
    declared = traits_of(request.endpoint)
    if declared.get("needs_server") and context().settings.role != "server":
        raise Unavailable("needs_server")
    if "form_bytes" in declared:
        request.max_content_length = request.max_form_memory_size = declared["form_bytes"]


def request_patterns() -> dict[str, str]:
    """For each trait that scripts use, a regular expression for requests such as "POST /join"."""
    found: dict[str, list[str]] = {name: [] for name in _FOR_SCRIPTS}
    for rule in current_app.url_map.iter_rules():
        for name in filter(traits_of(rule.endpoint).get, _FOR_SCRIPTS):
            path = re.sub("<[^>]+>", "[^/]+", rule.rule)
            methods = sorted(set(rule.methods or ()) - {"HEAD", "OPTIONS"})
            found[name] += [f"{method} {path}" for method in methods]
    return {name: "|".join(patterns) for name, patterns in found.items()}
