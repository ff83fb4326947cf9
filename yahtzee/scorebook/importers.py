"""The name under which `yahtzee.importers` was released."""

from dataclasses import replace

from yahtzee import importers
from yahtzee.importers import Options, Reading, files

__all__ = ["Options", "Reading", "read"]


def read(data: bytes, options: Options | None = None) -> Reading:
    """As released, it assumes an encoding for text that is not Unicode."""
    options = options or Options()
    encoding = options.encoding or files.released_encoding(data)
    return importers.read(data, replace(options, encoding=encoding))
