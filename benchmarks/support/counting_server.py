"""The real server, with one more route that counts what is alive inside it."""

import gc
import sys

from gevent import monkey


def main(database: str) -> None:
    monkey.patch_all()  # before the imports below, so that they get the patched modules

    from greenlet import greenlet

    from yahtzee.server import network, serving
    from yahtzee.server.factory import create_server_app

    app, listener = create_server_app(database), network.listen("127.0.0.1", 0)

    @app.get("/api/alive")
    def alive() -> dict[str, int]:
        gc.collect()
        return {
            "greenlets": sum(isinstance(each, greenlet) for each in gc.get_objects()),
            "games followed": len(app.extensions["store"].changes.games()),
        }

    address = network.local_url(*listener.getsockname())
    serving.run(listener, app, lambda: print(address, flush=True))


if __name__ == "__main__":
    main(sys.argv[1])
