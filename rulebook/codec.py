"""The rulebook's dataclasses as JSON-ready values, and back.

What this writes is stored, so renaming or removing a field of a stored dataclass needs a data
migration, and a new field needs a default.
"""

from fractions import Fraction
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def dump(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_dump_fraction, order="deterministic")


def load(kind: type[T], data: object) -> T:
    return msgspec.convert(data, kind, dec_hook=_load_fraction)


def _dump_fraction(value: object) -> str:
    if isinstance(value, Fraction):
        return str(value)
    raise NotImplementedError(type(value))


def _load_fraction(kind: type, value: object) -> Fraction:
    if kind is Fraction:
        return Fraction(str(value))
    raise NotImplementedError(kind)
