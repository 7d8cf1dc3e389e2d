"""An army list that can be edited on a page, wherever the list is stored.

    editor = Editor(request, army, book, hidden={"edition": edition})
    if editor.save(a_context_manager_that_yields_the_stored_list_and_saves_it):
        return redirect(editor.address)

The template includes `tabletop/ages/army.html` with `army=editor.view editor=editor`, and
`tabletop/ages/army_head.html` in its head. One panel is open at a time, named in the address.
"""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import cached_property

from django.http import HttpRequest

from rulebook.refusal import Refusal
from rulebook.tabletop.ages.lists import ArmyList
from rulebook.tabletop.ages.samples import SAMPLES
from rulebook.tabletop.book import Book
from sunset.knowledge.tabletop.ages_army import ArmyView, UnitView, army_view, on_offer
from sunset.web.pages import whole_number
from sunset.web.tabletop.ages.army_forms import MOST_AT_ONCE, PANELS, AddPanel, Draft, Panel
from sunset.words.refusals import explain


class Editor:
    counts = range(1, MOST_AT_ONCE + 1)
    samples = tuple(SAMPLES)

    def __init__(
        self,
        request: HttpRequest,
        army: ArmyList,
        book: Book | None,
        hidden: Mapping[str, object],
        prefix: str = "army",
        fixed: bool = False,
    ) -> None:
        """`hidden` goes in every form. Each army on one page has its own `prefix`.

        A `fixed` army has no points limit, and no corps or unit of it is added, moved or removed.
        """
        self.draft = Draft(army, book, fixed)
        self.hidden, self.prefix, self.fixed = hidden, prefix, fixed
        self._request = request
        asked = (request.POST if request.method == "POST" else request.GET).get("panel", "")
        mine = asked.startswith(f"{prefix}-")
        self.sent = mine and request.method == "POST"
        self.errors: list[str] = []
        """Those that have no open panel to be shown in."""
        self.form = self._panel(asked.removeprefix(f"{prefix}-")) if mine else None
        self.open = asked if self.form is not None else ""

    @cached_property
    def view(self) -> ArmyView:
        return army_view(self.draft.army, self.draft.book, limited=not self.fixed)

    @cached_property
    def offers(self) -> list[UnitView]:
        return on_offer(self.draft.book)

    @property
    def address(self) -> str:
        """Where a saved change leads. The choice of types stays open, for the next unit."""
        query = f"?panel={self.open}" if isinstance(self.form, AddPanel) else ""
        corps = f"-corps-{self.form.at[0]}" if self.form is not None and self.form.at else ""
        return f"{self._request.path}{query}#{self.prefix}{corps}"

    def save(self, stored: AbstractContextManager[ArmyList]) -> bool:
        """Make the change that was sent to this army, if any was. A refusal is kept to be shown."""
        form = self.form
        if not self.sent or form is None:
            return False
        try:
            if form.removes or form.is_valid():
                with stored as army:
                    form.apply(army)
                return True
        except Refusal as refusal:
            self._refuse(form, explain(refusal))
        return False

    def _refuse(self, form: Panel, why: str) -> None:
        if form.fields and not form.removes:
            form.add_error(None, why)
        else:
            # After a removal sent twice, the panel would open on the next unit.
            self.errors.append(why)
            self.form, self.open = None, ""

    def _panel(self, code: str) -> Panel | None:
        name, *numbers = code.split("-")
        try:
            if name not in PANELS or len(numbers) != PANELS[name].depth:
                raise Refusal("not-a-choice")
            at = tuple(whole_number(number, -1) for number in numbers)
            if tuple(map(str, at)) != tuple(numbers):
                raise Refusal("not-a-choice")
            return PANELS[name](self.draft, at, self._request.POST if self.sent else None)
        except Refusal as refusal:
            if self.sent:
                self.errors.append(explain(refusal))
            return None
