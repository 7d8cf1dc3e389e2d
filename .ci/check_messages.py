"""Fails if a translation is missing, fuzzy or stale, or has other placeholders than its source.

Its arguments are the `makemessages` call. That runs on a copy, so the checkout stays as it is.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib

Entries = dict[tuple[str | None, str, str], polib.POEntry]


def entries(catalogue: Path) -> Entries:
    live = (entry for entry in polib.pofile(str(catalogue)) if not entry.obsolete)
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in live}


def faults(kept: Entries, wanted: Entries) -> Iterator[str]:
    for key, source in wanted.items():
        if key in kept and kept[key].fuzzy:
            yield f"fuzzy: {source.msgid!r}"
        elif key not in kept or not kept[key].translated():
            yield f"missing: {source.msgid!r}"
    yield from (f"stale: {entry.msgid!r}" for key, entry in kept.items() if key not in wanted)


def main(makemessages: list[str]) -> None:
    # With the site's settings, Django would write to the checkout's catalogues.
    os.environ.pop("DJANGO_SETTINGS_MODULE", None)
    found = []
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        shutil.copytree(".", copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        subprocess.run([sys.executable, "-m", "django", *makemessages], cwd=copy, check=True)
        catalogues = sorted(copy.glob("locale/*/LC_MESSAGES/*.po"))
        if not catalogues:
            sys.exit("makemessages found nothing to translate.")
        for fresh in catalogues:
            path = fresh.relative_to(copy)
            kept = entries(path) if path.exists() else {}
            found += [f"{path}: {fault}" for fault in faults(kept, entries(fresh))]
            if subprocess.run(["msgfmt", "--check-format", "-o", os.devnull, fresh]).returncode:
                found.append(f"{path}: placeholders differ from the source's")
    if found:
        sys.exit("\n".join([*found, "Run `make messages`, and translate what it adds."]))
    print("The translations are complete.")


if __name__ == "__main__":
    main(sys.argv[1:])
