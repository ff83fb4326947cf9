"""A device's list of games: taking a seat, deleting, and passing it all to a new phone."""

import time

from yahtzee.errors import Illegal
from yahtzee.record import summary
from yahtzee.store import entries, profile
from yahtzee.store.games import DeviceGame, Games, find
from yahtzee.store.protocol import Rows, Store


def take_seat(
    games: Games, game_id: str, device: str, seat: int | None, *, if_free: bool = False
) -> bool:
    """Make this the seat's own phone, in place of any other. None joins without a seat.

    False, with nothing changed, if it had to be free and is not.
    """
    with games.store.writing() as rows:
        game = games.replays.game(rows, find(rows, game_id, device)[0])
        displaced = []
        if seat is not None:
            name = game.setup.name(seat)
            if seat in game.setup.removed:
                raise Illegal("has_left", name=name)
            displaced = _other_phones_in(rows, game_id, seat, device)
        if displaced and if_free:
            return False
        for each in sorted([device, *displaced]):
            if each == device:
                entries.add(rows, summary.dumps(game), each, seat)
            else:
                entries.add(rows, summary.dumps(game), each, lost_seat=seat)
        if displaced:
            rows.announce(game_id)
    return True


def resume_seat(games: Games, game_id: str, device: str, seat: int) -> None:
    """Give a phone the seat that it had before. If another has it now, this one is told so."""
    with games.store.writing() as rows:
        row, entry = find(rows, game_id, device)
        game = games.replays.game(rows, row)
        if seat not in game.setup.order or DeviceGame(game, entry).own_seat is not None:
            return
        if _other_phones_in(rows, game_id, seat, device):
            entries.add(rows, summary.dumps(game), device, lost_seat=seat)
        else:
            entries.add(rows, summary.dumps(game), device, seat)


def _other_phones_in(rows: Rows, game_id: str, seat: int, device: str) -> list[str]:
    return [
        each.device for each in rows.holders(game_id) if each.seat == seat and each.device != device
    ]


def seat_before_deleting(store: Store, game_id: str, device: str) -> int | None:
    with store.reading() as rows:
        entry = rows.entry(device, game_id)
    return entry.lost_seat if entry and entry.removed else None


def delete_game(games: Games, game_id: str, device: str) -> None:
    """Take a game off this device's list, and delete it unless others have it on theirs."""
    with games.store.writing() as rows:
        row = rows.game(game_id)
        if entry := rows.entry(device, game_id):
            had = entry.lost_seat if entry.removed else entry.seat
            removed = entry._replace(removed=True, seat=None, lost_seat=had)
            rows.put_entry(removed._replace(revision=rows.revise(device)))
        if row and row.start and not rows.holders(game_id):
            rows.mark_deleted(game_id)
    games.replays.forget(game_id)


def listed_ids(store: Store, device: str) -> list[str]:
    with store.reading() as rows:
        return [entry.game for entry, _ in rows.versions(device) if not entry.removed]


def transfer(store: Store, old: str, new: str) -> int:
    """Put the old phone's games on the new one's list too, and give it the old one's seats.

    The two stay different devices, so wiping the old phone takes nothing from the new.
    """
    listed = listed_ids(store, old)
    for game_id in listed:
        with store.writing() as rows:
            rows.game(game_id)
            entry, own = rows.entry(old, game_id), rows.entry(new, game_id)
            if entry and not entry.removed and (own is None or own.removed):
                revisions = {device: rows.revise(device) for device in sorted((old, new))}
                rows.put_entry(entry._replace(device=new, revision=revisions[new]))
                rows.put_entry(
                    entry._replace(seat=None, lost_seat=entry.seat, revision=revisions[old])
                )
                if entry.seat is not None:
                    rows.announce(game_id)
    profile.adopt(store, new, profile.load(store, old))
    with store.writing() as rows:
        rows.drop_codes(expired_by=time.time(), target=old)
    return len(listed)


def wipe(games: Games, device: str) -> None:
    for game_id in listed_ids(games.store, device):
        delete_game(games, game_id, device)
    with games.store.writing() as rows:
        rows.forget(device)
