"""A number for each type of siege engine."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.text import capfirst

from sunset.words.terms import term

_PREFIX = "engine-"


def engine_fields(most: Mapping[str, int], shown: Mapping[str, int]) -> dict[str, forms.Field]:
    return {
        _PREFIX + kind: forms.IntegerField(
            label=capfirst(term(kind, "engine")),
            min_value=0,
            max_value=limit,
            initial=shown.get(kind, 0),
            required=False,
        )
        for kind, limit in most.items()
    }


def engine_counts(data: Mapping[str, Any]) -> dict[str, int]:
    named = (name for name in data if name.startswith(_PREFIX))
    return {name.removeprefix(_PREFIX): data[name] or 0 for name in named}
