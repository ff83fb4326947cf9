"""Running the views that are long jobs in a thread, so that other tables can go on playing.

Sockets and database connections belong to gevent's loop. The thread hands each use of one back to
the loop and waits, so the loop does only short reads and writes for it.
"""

import contextvars
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, TypeVar, cast

import gevent
from flask import Flask, Response, request
from gevent.monkey import get_original
from gevent.threadpool import ThreadPool

from yahtzee.store.protocol import Rows, Store
from yahtzee.web.traits import traits_of

T = TypeVar("T")

THREADS = 32  # one may wait long for a slow upload
# A tap gives the interpreter up at each query, and by default would wait 5 ms to get it back.
SWITCH_SECONDS = 0.0005

_thread_id, _thread_lock = get_original("_thread", ["get_ident", "allocate_lock"])
_LOOP, _LOOPS_THREAD = gevent.get_hub().loop, _thread_id()


def _on_loop(function: Callable[..., T], *arguments: Any, **named: Any) -> T:
    done, outcome = _thread_lock(), list[Any]()

    def run() -> None:
        try:
            outcome[:] = function(*arguments, **named), None
        except BaseException as error:
            outcome[:] = None, error
        done.release()

    done.acquire()
    _LOOP.run_callback_threadsafe(gevent.spawn, run)
    done.acquire()
    if error := outcome.pop():
        raise error
    return cast(T, outcome[0])


class _Remote:
    """Stands in for an object, and calls its methods on the loop."""

    def __init__(self, target: Any) -> None:
        self._target = target

    def __getattr__(self, name: str) -> Any:
        return partial(_on_loop, getattr(self._target, name))

    def __enter__(self) -> "_Remote":
        return _Remote(_on_loop(self._target.__enter__))

    def __exit__(self, *error: object) -> Any:
        return _on_loop(self._target.__exit__, *error)


class SharedStore:
    """A store that can be used from a job's thread too."""

    def __init__(self, store: Store) -> None:
        self._store, self.only_appends = store, store.only_appends

    def reading(self) -> AbstractContextManager[Rows]:
        return self._usable_here(self._store.reading())

    def writing(self) -> AbstractContextManager[Rows]:
        return self._usable_here(self._store.writing())

    def _usable_here(self, transaction: T) -> T:
        return transaction if _thread_id() == _LOOPS_THREAD else cast(T, _Remote(transaction))


def install(app: Flask) -> None:
    """For an app with a `SharedStore`. Before compression, so that the thread does that too."""
    sys.setswitchinterval(SWITCH_SECONDS)
    pool, dispatch = ThreadPool(THREADS), app.dispatch_request

    def in_thread(function: Callable[[], T]) -> T:
        def catching() -> tuple[T | None, Exception | None]:
            try:
                return function(), None
            except Exception as error:  # which the pool would print as well as raise
                return None, error

        value, error = pool.apply(contextvars.copy_context().run, (catching,))
        if error:
            raise error
        return cast(T, value)

    def pieces_from_thread(pieces: Iterable[Any]) -> Iterator[Any]:
        take = partial(next, iter(pieces), None)
        while (piece := in_thread(take)) is not None:
            yield piece

    def dispatch_request(*arguments: Any) -> Any:
        if not traits_of(request.endpoint).get("long_job"):
            return dispatch(*arguments)
        body = request.environ["wsgi.input"]
        request.environ["wsgi.input"] = _Remote(body)
        try:
            return in_thread(partial(dispatch, *arguments))
        finally:
            request.environ["wsgi.input"] = body

    @app.after_request
    def stream_from_thread(answer: Response) -> Response:
        if answer.is_streamed and traits_of(request.endpoint).get("long_job"):
            answer.response = pieces_from_thread(answer.response)
        return answer

    app.dispatch_request = dispatch_request  # type: ignore[method-assign]
