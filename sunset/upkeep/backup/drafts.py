"""Writing a file so that it is either whole or as it was."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from sunset.upkeep.backup.faults import BadPlace, cause_of

PREFIX, SUFFIX = ".sunset-", ".part"


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A draft that only its owner can read, which takes the path's place unless the block fails."""
    try:
        descriptor, name = tempfile.mkstemp(SUFFIX, PREFIX, path.parent)
    except OSError as error:
        raise BadPlace(f"Cannot write {path}: {cause_of(error)}.") from error
    try:
        with open(descriptor, "w+b") as draft:
            yield draft
            draft.flush()
            os.fsync(draft)
        os.replace(name, path)
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # Not every system can flush a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
