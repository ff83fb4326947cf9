"""Printing a figure beside its baseline and its target."""

missed: list[str] = []


def line(what: str, figures: str, holds: bool) -> None:
    print(f"  {'ok    ' if holds else 'MISSED'} {what}: {figures}", flush=True)
    if not holds:
        missed.append(what)


def ratio(what: str, seconds: float, baseline: float, limit: float) -> None:
    times = seconds / baseline
    figures = (
        f"{seconds * 1e3:.2f} ms against {baseline * 1e3:.2f} ms, {times:.2f}x (limit {limit}x)"
    )
    line(what, figures, times <= limit)


def amount(what: str, value: float, limit: float, unit: str, beside: str = "") -> None:
    figures = f"{value:.1f} {unit} (limit {limit} {unit}){beside and f'; {beside}'}"
    line(what, figures, value <= limit)


def note(what: str, figures: str) -> None:
    print(f"         {what}: {figures}", flush=True)
