"""What every template can use."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from flask import Flask

from yahtzee import limits, looks, rounding
from yahtzee.coach import odds
from yahtzee.rules import codes, hands
from yahtzee.web import house_cards, i18n, traits
from yahtzee.web.assets.serving import asset_url
from yahtzee.web.context import Settings, history, lacking, profile
from yahtzee.web.presenters import badges, cards, coach, evenings, explain, rivals
from yahtzee.web.presenters.game import jokers, narration, needs, notices, results
from yahtzee.web.presenters.game.game_screen import dice_order, held_faces
from yahtzee.web.responses import is_first_release_page, screen_layout

CACHED_TILES = 4096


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
        coach=coach,
        evenings=evenings,
        explain=explain,
        cards=cards,
        card_code=codes.encode,
        house_cards=house_cards,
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
        results=results,
        Rivals=rivals.Rivals,
        dice_order=dice_order,
        held_faces=held_faces,
        upper_dice=odds.upper_dice,
    )
