"""A list of small forms, one to a row, that grows as it is filled in."""

from collections.abc import Callable
from typing import Generic, TypeVar

from django import forms
from django.http import QueryDict

SPARE = 4


class RowForm(forms.Form):
    """It is in use once its field `pick` is."""

    @property
    def used(self) -> bool:
        return bool(self["pick"].value() or self.errors)


F = TypeVar("F", bound=RowForm)


class Rows(Generic[F]):
    """Those that were filled in, and a few to spare, up to `most`."""

    def __init__(
        self, name: str, sent: QueryDict | None, most: int, make: Callable[..., F]
    ) -> None:
        """`make` takes a form's data and its `prefix`."""
        sent = sent or QueryDict()
        self.name, prefixes = name, [f"{name}-{number}" for number in range(most)]
        last = max((n for n, each in enumerate(prefixes, 1) if sent.get(f"{each}-pick")), default=0)
        self.forms = [
            make(sent if f"{prefix}-pick" in sent else None, prefix=prefix)
            for prefix in prefixes[: last + SPARE]
        ]
        self.can_grow = len(self.forms) < most

    @property
    def used(self) -> list[F]:
        return [form for form in self.forms if form.used]

    def is_valid(self) -> bool:
        return all(form.is_valid() for form in self.used)
