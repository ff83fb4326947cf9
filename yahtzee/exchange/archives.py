"""Several backup files in one ZIP."""

import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import IO

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, TooLarge, quote
from yahtzee.exchange import reading

# Other methods can unpack to any size in one read.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# What zipfile raises for an archive that is damaged, encrypted or of a kind that it does not know.
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class _Outlet:
    """What zipfile writes to. It cannot seek, so each byte can be sent once it is written."""

    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, data: bytes) -> int:
        self._written.append(data)
        return len(data)

    def flush(self) -> None: ...

    def close(self) -> None: ...

    def take(self) -> bytes:
        written, self._written = self._written, []
        return b"".join(written)


def write(files: Iterable[tuple[str, Iterable[str]]]) -> Iterator[bytes]:
    """A ZIP, piece by piece, of files that are each a name and the pieces of a text."""
    outlet = _Outlet()
    with zipfile.ZipFile(outlet, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, pieces in files:
            with archive.open(name, "w") as file:
                for piece in pieces:
                    file.write(piece.encode())
                    yield outlet.take()
    yield outlet.take()


def is_zip(file: IO[bytes]) -> bool:
    start = file.read(4)
    file.seek(0)
    return start in (b"PK\x03\x04", b"PK\x05\x06")  # the second begins an empty one


def read(file: IO[bytes], device: str) -> Iterator[reading.Backup]:
    """All are checked before the first is given. Each is read twice, so only one is in memory."""
    try:
        archive = zipfile.ZipFile(file)
    except UNREADABLE:
        raise Malformed("bad_zip") from None
    with archive:
        members = _backups_in(archive)
        for member in members:
            _read(archive, member, device)
        for member in members:
            yield _read(archive, member, device)


def _backups_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """The JSON files, without the hidden ones that macOS adds."""
    members = [
        member
        for member in archive.infolist()
        if member.filename.lower().endswith(".json")
        and not PurePosixPath(member.filename).name.startswith(".")
    ]
    if not members:
        raise Malformed("no_backup_in_zip")
    if any(member.compress_type not in _METHODS for member in members):
        raise Malformed("bad_zip")
    # zipfile unpacks no more than the size that a file states.
    size = sum(member.file_size for member in members)
    if size > limits.ZIP_UNPACKED_BYTES or len(members) > limits.ZIP_FILES:
        megabytes = limits.ZIP_UNPACKED_BYTES >> 20
        raise TooLarge("zip_too_large", files=limits.ZIP_FILES, size=megabytes)
    return members


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, device: str) -> reading.Backup:
    try:
        with archive.open(member) as file:
            return reading.read(file.read(limits.BACKUP_BYTES + 1), device)
    except Refused as error:
        error.file = quote(PurePosixPath(member.filename).name)
        raise
    except UNREADABLE:
        raise Malformed("bad_zip") from None
