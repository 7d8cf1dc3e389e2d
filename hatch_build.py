"""Compiles the translations, and puts the pages' files inside the wheel's `sunset` package."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PagesHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for catalogue in Path(self.root, "locale").rglob("*.po"):
            polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
        if version != "editable":  # A checkout reads them where they are.
            for folder in ("templates", "static", "locale"):
                build_data["force_include"][folder] = f"sunset/{folder}"
