"""A device's list of games: taking a seat, deleting, and passing it all to a new phone."""

import time

from yahtzee.pacing import drained, paced, pause
from yahtzee.record import summary
from yahtzee.store import entries, profile
from yahtzee.store.games import Games, find
from yahtzee.store.protocol import Store


def take_seat(games: Games, game_id: str, device: str, seat: int | None) -> None:
    """Make this the seat's own phone, in place of any other. None joins without a seat."""
    with games.store.writing() as rows:
        game = games.replays.game(rows, find(rows, game_id, device)[0])
        displaced = []
        if seat is not None:
            game.setup.name(seat)  # raises for a seat that does not exist
            displaced = [entry.device for entry in rows.holders(game_id) if entry.seat == seat]
        for each in sorted({device, *displaced}):
            entries.add(rows, summary.dumps(game), each, seat if each == device else None)


def delete_game(games: Games, game_id: str, device: str) -> None:
    """Take a game off this device's list, and delete it unless others have it on theirs."""
    with games.store.writing() as rows:
        row = rows.game(game_id)
        if entry := rows.entry(device, game_id):
            rows.put_entry(entry._replace(revision=rows.revise(device), removed=True, seat=None))
        if row and row.start and not rows.holders(game_id):
            rows.mark_deleted(game_id)
    games.replays.forget(game_id)


def _listed_ids(store: Store, device: str) -> list[str]:
    with store.reading() as rows:
        return [entry.game for entry, _ in drained(rows.versions(device)) if not entry.removed]


def transfer(store: Store, old: str, new: str) -> int:
    """Put the old phone's games on the new one's list too, and give it the old one's seats.

    The two stay different devices, so wiping the old phone takes nothing from the new.
    """
    listed = _listed_ids(store, old)
    for game_id in paced(listed):
        with store.writing() as rows:
            rows.game(game_id)
            entry, own = rows.entry(old, game_id), rows.entry(new, game_id)
            if entry and not entry.removed and (own is None or own.removed):
                revisions = {device: rows.revise(device) for device in sorted((old, new))}
                rows.put_entry(entry._replace(device=new, revision=revisions[new]))
                rows.put_entry(entry._replace(seat=None, revision=revisions[old]))
    profile.adopt(store, new, profile.load(store, old))
    with store.writing() as rows:
        rows.drop_codes(expired_by=time.time(), target=old)
    return len(listed)


def wipe(games: Games, device: str) -> None:
    for game_id in paced(_listed_ids(games.store, device)):
        delete_game(games, game_id, device)
    more: bool | None = True
    while more:
        with games.store.writing() as rows:
            more = rows.forget(device)
        pause()
