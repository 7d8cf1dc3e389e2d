"""The file: gzipped lines of JSON. A heading, each table and its rows, and then a checksum."""

import gzip
import hashlib
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import IO, Annotated, Any

import msgspec

from sunset.upkeep.backup.faults import BadBackup

FORMAT = "sunset-backup/1"

LONGEST_HEADING = 2**20
LONGEST_ROW = 2**29
# Past the allowance, a file may unpack to so many times its size. A real site's is about 15.
ALLOWANCE, GREATEST_RATIO = 2**30, 100

_GZIP = b"\x1f\x8b"
_OPENING = re.compile(rb'\{"format":"(sunset-backup/\d{1,9})"')
_CHUNK = 2**18
_DAMAGED = "It is damaged"

Row = Sequence[Any]


@dataclass(frozen=True)
class Heading:
    made_at: Annotated[datetime, msgspec.Meta(tz=True)]
    migrations: list[tuple[str, str]]
    secret_key: Annotated[str, msgspec.Meta(pattern=r"\S")]


@dataclass(frozen=True)
class Table:
    table: str
    columns: list[str]
    last_id: int = 0
    """The highest that was ever given out, though its row may be gone."""


def write(file: IO[bytes], heading: Heading, tables: Iterable[tuple[Table, Iterable[Row]]]) -> None:
    checksum, encode, pending = hashlib.sha256(), msgspec.json.Encoder().encode, bytearray()

    def values() -> Iterator[object]:
        yield {"format": FORMAT, **vars(heading)}
        for table, rows in tables:
            yield table
            yield from rows

    # If the rows fail, the checksum is never written, so what was written cannot pass for whole.
    with gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
        for value in values():
            pending += encode(value) + b"\n"
            if len(pending) >= _CHUNK:
                checksum.update(pending)
                packed.write(pending)
                pending.clear()
        checksum.update(pending)
        packed.write(pending + _ending(checksum.hexdigest()))


def begins_as_backup(file: IO[bytes]) -> bool:
    try:
        with _unpacked(file) as lines:
            return bool(_OPENING.match(lines.read1(64)))
    except BadBackup:
        return False


def verify(file: IO[bytes]) -> Heading:
    """Read it all, a chunk at a time whatever it holds, and compare it with its checksum."""
    most = ALLOWANCE + GREATEST_RATIO * file.seek(0, 2)
    checksum, kept = hashlib.sha256(), len(_ending("0" * 64))
    with _unpacked(file) as lines:
        tail = lines.readline(LONGEST_HEADING)
        heading, row = _heading(tail), 0
        while chunk := lines.read(_CHUNK):
            row = len(chunk) - chunk.rfind(b"\n") - 1 if b"\n" in chunk else row + len(chunk)
            if row > LONGEST_ROW or lines.tell() > most:
                raise BadBackup("It unpacks to far more than a site holds")
            tail += chunk
            checksum.update(tail[:-kept])
            tail = tail[-kept:]
    if tail != _ending(checksum.hexdigest()):
        raise BadBackup(f"{_DAMAGED}: its checksum is missing or does not match")
    return heading


def tables(file: IO[bytes]) -> Iterator[tuple[Table, Iterator[Row]]]:
    """Of a file that was verified. Each table's rows must be read before the next is asked for."""
    for table, entries in groupby(_entries(file), key=lambda entry: entry[0]):
        yield table, (row for _, row in entries if row is not None)


def _entries(file: IO[bytes]) -> Iterator[tuple[Table, Row | None]]:
    """The checksum is compared again, since the file may have been written to meanwhile."""
    decode = msgspec.json.Decoder(Table | list[str | int | float | bool | None]).decode
    with _unpacked(file) as lines:
        checksum, table = hashlib.sha256(lines.readline(LONGEST_HEADING)), None
        while not (line := lines.readline(LONGEST_ROW + 2 * _CHUNK)).startswith(b'{"sha256"'):
            checksum.update(line)
            value = decode(line)
            if isinstance(value, Table):
                table = value
                yield table, None
            elif table and len(value) == len(table.columns):
                yield table, value
            else:
                raise BadBackup(f"{_DAMAGED}: a row does not fit its table")
    if line != _ending(checksum.hexdigest()):
        raise BadBackup("It changed while it was being read")


def _ending(checksum: str) -> bytes:
    return b'{"sha256":"%s"}\n' % checksum.encode()


def _heading(line: bytes) -> Heading:
    if not (opening := _OPENING.match(line)):
        raise BadBackup("It is compressed, but is not a file that `sunset backup` wrote")
    if (named := opening[1].decode()) != FORMAT:
        raise BadBackup(f"Its format, {named}, is a newer release's. Upgrade the site first")
    return msgspec.json.decode(line, type=Heading)


@contextmanager
def _unpacked(file: IO[bytes]) -> Iterator[gzip.GzipFile]:
    file.seek(0)
    if not (start := file.read(2**16)).startswith(_GZIP):
        raise BadBackup(_what_it_is(start))
    file.seek(0)
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as lines:
            yield lines
    except EOFError as error:
        raise BadBackup("It is cut short: copy it again, or use another backup") from error
    except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError, UnicodeError) as error:
        raise BadBackup(f"{_DAMAGED}: copy it again, or use another backup") from error


def _what_it_is(start: bytes) -> str:
    if not start:
        return "It is empty"
    if _OPENING.match(start):
        return "It is a backup that has been unpacked. Compress it again with gzip"
    if found := re.search(rb'"format"\s*:\s*"sunset-(archive|scenario)/', start):
        kind = found[1].decode()
        return f"It is one campaign's {kind}, not a backup. Load it with `sunset import_campaign`"
    if start.startswith(b"SQLite format 3"):
        return "It is a SQLite database, not a backup. Make one of it with `sunset backup`"
    if start.startswith((b"\x1f\xef\xbf\xbd", b"\xff\xfe\x1f\x00", b"\xff\xfe\xbc\x25")):
        return "It was saved or copied as text, which ruins a backup. Copy it again as it is"
    return "It is not a file that `sunset backup` wrote"
