"""Routes that are quick to register."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from werkzeug.routing import Rule

Builder = Callable[..., tuple[str, str]]


class LazyRule(Rule):
    """Compiles the code that builds its address when `url_for` first needs it.

    Doing that for every route was half of the app's own start-up on a phone. Werkzeug has no
    public hook for it; a version without this method would only start more slowly.
    """

    def _compile_builder(self, *args: Any, **options: Any) -> Builder:
        compiled = cache(partial(super()._compile_builder, *args, **options))
        return lambda rule, /, **values: compiled()(rule, **values)
