"""Handing a device's games to a new phone, and wiping a device."""

import time

from yahtzee.pacing import drained, paced, pause
from yahtzee.store import backup, profile
from yahtzee.store.games import Games
from yahtzee.store.protocol import Store


def transfer(store: Store, old: str, new: str) -> int:
    """Put the old phone's games on the new one's list too, and give it the old one's seats.

    The two stay different devices, so wiping the old phone takes nothing from the new.
    """
    with store.reading() as rows:
        listed = [entry.game for entry, _ in drained(rows.versions(old)) if not entry.removed]
    for game_id in paced(listed):
        with store.writing() as rows:
            rows.game(game_id)
            entry, own = rows.entry(old, game_id), rows.entry(new, game_id)
            if entry and not entry.removed and (own is None or own.removed):
                revisions = {device: rows.revise(device) for device in sorted((old, new))}
                rows.put_entry(entry._replace(device=new, revision=revisions[new]))
                rows.put_entry(entry._replace(seat=None, revision=revisions[old]))
    backup.adopt(store, new, profile.load(store, old))
    with store.writing() as rows:
        rows.drop_codes(expired_by=time.time(), target=old)
    return len(listed)


def wipe(store: Store, games: Games, device: str) -> None:
    with store.reading() as rows:
        listed = [entry.game for entry, _ in drained(rows.versions(device)) if not entry.removed]
    for game_id in paced(listed):
        games.delete(game_id, device)
    more: bool | None = True
    while more:
        with store.writing() as rows:
            more = rows.forget(device)
        pause()
