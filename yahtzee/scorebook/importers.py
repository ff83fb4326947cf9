"""The name under which `yahtzee.importers` was released."""

from yahtzee.importers import Options, Reading, read

__all__ = ["Options", "Reading", "read"]
