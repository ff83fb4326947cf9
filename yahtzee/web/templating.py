"""What every template can use."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache, partial

from flask import Flask
from werkzeug.local import LocalProxy
from werkzeug.utils import import_string

from yahtzee import limits, looks, rounding
from yahtzee.rules import hands
from yahtzee.web import i18n, traits
from yahtzee.web.assets.serving import asset_url
from yahtzee.web.context import Settings, history, lacking, profile
from yahtzee.web.presenters import badges, evenings, explain
from yahtzee.web.presenters.game import jokers, narration, needs, notices
from yahtzee.web.presenters.game.game_screen import dice_order, held_faces
from yahtzee.web.responses import is_first_release_page, screen_layout

CACHED_TILES = 4096
# A plain card needs none of these, so a phone imports each when a template first uses it.
_LATER = {
    "card_code": "yahtzee.rules.codes:encode",
    "cards": "yahtzee.web.presenters.cards",
    "coach": "yahtzee.web.presenters.coach",
    "house_cards": "yahtzee.web.house_cards",
    "results": "yahtzee.web.presenters.game.results",
    "Rivals": "yahtzee.web.presenters.rivals:Rivals",
    "upper_dice": "yahtzee.coach.odds:upper_dice",
}


def cached(macro: Callable[..., str]) -> Callable[..., str]:
    """For a macro whose markup follows from its arguments and the language alone."""

    @lru_cache(CACHED_TILES)
    def render(_language: str, *arguments: Hashable) -> str:
        return macro(*arguments)

    return lambda *arguments: render(i18n.language(), *arguments)


def install(app: Flask, settings: Settings) -> None:
    jinja = app.jinja_env
    # Not trim_blocks too: it would join conditional attributes that stand on separate lines.
    jinja.lstrip_blocks = True
    jinja.filters.update(day=i18n.day, clock=i18n.clock, decimal=i18n.decimal)
    jinja.filters.update(by_name=i18n.by_name, local_day=i18n.local_day, round=rounding.half_up)
    for name, path in _LATER.items():
        jinja.globals[name] = LocalProxy(cache(partial(import_string, path)))
    jinja.globals.update(
        _=i18n.html_gettext,
        ngettext=i18n.html_ngettext,
        pgettext=i18n.pgettext,
        language=i18n.language,
        asset=asset_url,
        settings=settings,
        role=settings.role,
        limits=limits,
        request_patterns=traits.request_patterns,
        profile=profile,
        history=history,
        lacking=lacking,
        evenings=evenings,
        explain=explain,
        jokers=jokers,
        screen_layout=screen_layout,
        is_first_release_page=is_first_release_page,
        badges=badges,
        looks=looks,
        cached=cached,
        narration=narration,
        needs=needs,
        shown_hands=hands.of,
        notices=notices,
        dice_order=dice_order,
        held_faces=held_faces,
    )
