"""The forms that act at a table."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from django import forms
from django.http import QueryDict

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Action
from sunset.knowledge.tabletop.sitter import Sitter


class ActionForm(forms.Form):
    code: ClassVar[str]
    """What the page sends as `do`, and the form's name in the template's `forms`."""

    def __init__(
        self, sitter: Sitter, data: QueryDict | None, initial: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(data, auto_id=f"{self.code}-%s", initial=dict(initial or {}))
        self.sitter = sitter
        self.build()

    def build(self) -> None:
        """Add the fields that depend on the game, as the sitter sees it."""

    def own_side(self, side: int) -> int:
        """Checked before acting, or a right guess at the enemy's secret step would be told apart
        as a repeat of it."""
        if side not in self.sitter.sides:
            raise Refusal("table-not-your-side")
        return side

    def for_page(self) -> Self:
        """Without the sitter, through whom a template could reach the table and its secrets."""
        del self.sitter
        return self

    def action(self) -> Action:
        """What the valid form asks for. It may raise a `Refusal`."""
        raise NotImplementedError

    def taken(self, number: int) -> None:
        """What else is stored, in the transaction of the step with this number."""
