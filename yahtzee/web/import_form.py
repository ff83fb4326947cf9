"""What the import page's form says of a file."""

from flask import request

from yahtzee import importers
from yahtzee.importers import dates, files
from yahtzee.rules import codes
from yahtzee.web import forms, house_cards


def _fields(prefix: str) -> dict[str, str]:
    """The last filled value of each: a control follows the hidden field with its earlier answer."""
    filled = (each for each in request.form.items(multi=True) if each[1].strip())
    return {name.removeprefix(prefix): value for name, value in filled if name.startswith(prefix)}


def _ticks() -> dict[str, bool]:
    """Only a box that was changed is the owner's word. The others follow the app's proposal."""
    ticks = {key: value == "1" for key, value in _fields("tick-").items()}
    for key, was in _fields("was-").items():
        if (is_on := bool(forms.text(f"on-{key}"))) != (was == "1"):
            ticks[key] = is_on
    return ticks


def options() -> importers.Options:
    order, encoding, months = map(forms.text, ("dates", "encoding", "months"))
    years = _fields("year-")
    return importers.Options(
        rules=codes.decode(forms.text("rules")) if forms.text("rules") else None,
        date_order=order if order in dates.ORDERS else "",
        columns=_fields("column-"),
        encoding=encoding if encoding in files.ENCODINGS else "",
        house_cards=list(house_cards.saved().values()),
        ticks=_ticks(),
        # One that is no year is asked about again.
        years={sheet: found for sheet, year in years.items() if (found := dates.year_in(year))},
        months=months if months in dates.languages() else "",
        answers={code: value == "1" for code, value in _fields("answer-").items()},
        zone=forms.zone(),
    )
