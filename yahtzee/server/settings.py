"""Where the server keeps its games."""

import os

import platformdirs

from yahtzee.store.sql.database import Unusable


def database_location() -> str:
    """`YAHTZEE_DATABASE`, or a file in the user's data folder.

    Only that folder is made on demand: elsewhere a missing one means a typo or an unmounted disk.
    """
    if location := os.environ.get("YAHTZEE_DATABASE"):
        return location
    folder = platformdirs.user_data_path("yahtzee", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Unusable(f"Cannot make the data folder {folder}: {error.strerror}.") from None
    return str(folder / "games.sqlite3")
