"""Importing a backup: its games, and then its settings."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from yahtzee.exchange.reading import Backup
from yahtzee.exchange.receiving import Arrival, Receiver
from yahtzee.store import profile as profiles
from yahtzee.store.games import Games


@dataclass
class Imported:
    added: int = 0  # games that are new, or have new moves
    known: int = 0
    clashing: list[Arrival] = field(default_factory=list)


def restore(games: Games, backups: Iterable[Backup], device: str) -> Imported:
    imported = Imported()
    for backup in backups:
        for arrival in Receiver(games, device).receive(backup.games):
            if arrival.is_new or arrival.new_moves:
                imported.added += 1
            elif not arrival.clashes:
                imported.known += 1
            if arrival.clashes:
                imported.clashing.append(arrival)
        profiles.adopt(games.store, device, backup.settings)
    return imported
