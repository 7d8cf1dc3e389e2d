"""What every page of a table does: find the sitter, take an action, ask for dice, and render."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial, wraps
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.cache import never_cache

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.tabletop.hand import DiceWanted
from sunset.knowledge.tabletop.frame import table_frame
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.turns.tabling import tell_if_over
from sunset.web.pages import View, whole_number
from sunset.web.tabletop import dice
from sunset.web.tabletop.forms import ActionForm
from sunset.words.refusals import explain
from tabletop import playing

Content = Callable[[Sitter], Mapping[str, object]]


def own_page(view: View) -> View:
    """For a page of one's own, away from any table. The view is handed the user."""

    @wraps(view)
    def wrapped(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return view(request, cast(User, request.user), **kwargs)

    return never_cache(login_required(wrapped))


def table_page(view: View) -> View:
    """Hand the view a `Sitter` in place of the table's key. An unchanged pulse is answered here."""

    @wraps(view)
    def wrapped(request: HttpRequest, user: User, table: str, **kwargs: Any) -> HttpResponse:
        sitter = Sitter(user, table)
        if request.method == "GET" and request.headers.get("Table-Pulse") == sitter.pulse:
            return HttpResponse(status=204)
        return view(request, sitter, **kwargs)

    return own_page(wrapped)


def serve(
    request: HttpRequest,
    sitter: Sitter,
    template: str,
    content: Content = lambda _sitter: {},
    kinds: Iterable[type[ActionForm]] = (),
    onward: str = "",
) -> HttpResponse:
    """Show a page that extends `tabletop/table.html`, and answer its forms, undo among them.

    The template gets `forms` by code. Each is built only if it is used, and starts from the
    address's query. `refused` is the code of one that came back. An action that is taken
    leads `onward`, or else back to this page.
    """
    by_code = {kind.code: kind for kind in kinds}
    sent, errors = None, []
    if request.method == "POST":
        code = request.POST.get("do", "")
        sent = by_code[code](sitter, request.POST) if code in by_code else None
        try:
            if sent is None:
                _do_common(request, sitter, code)
                return redirect(request.get_full_path())
            if sent.is_valid():
                return _take(request, sitter, sent) or redirect(onward or request.path)
            errors = _errors(request, sitter, sent)
        except Refusal as refusal:
            errors = [explain(refusal)]
        sitter = Sitter(sitter.user, sitter.table.key)

    def blank(kind: type[ActionForm]) -> ActionForm:
        return kind(sitter, None, request.GET.dict()).for_page()

    forms: dict[str, object] = {
        code: SimpleLazyObject(partial(blank, kind)) for code, kind in by_code.items()
    }
    if sent is not None:
        forms[sent.code] = sent.for_page()
    context = {"forms": forms, "errors": errors, "refused": sent.code if sent else ""}
    return show(request, sitter, template, **context, **content(sitter))


def show(request: HttpRequest, sitter: Sitter, template: str, **context: object) -> HttpResponse:
    frame = {"table": table_frame(sitter), "real_dice": dice.are_real(request)}
    return render(request, template, frame | context)


def _do_common(request: HttpRequest, sitter: Sitter, code: str) -> None:
    if code == "undo":
        playing.undo(sitter.table.pk, sitter.actor, whole_number(request.POST.get("step"), 0))
    elif code == "dice":
        dice.choose(request)
    else:
        raise Refusal("not-a-choice")


def _take(request: HttpRequest, sitter: Sitter, form: ActionForm) -> HttpResponse | None:
    """Returns the page that asks for dice, if the action needs more."""
    sent, mistyped = request.POST, ""
    shown = playing.Shown(whole_number(sent.get("version"), 0), sent.get("moment", ""))

    def act(typed: list[int], roll: bool) -> None:
        with transaction.atomic():
            step = playing.act(sitter.table.pk, sitter.actor, form.action(), shown, typed, roll)
            form.taken(step.number)
            if sitter.posting:
                tell_if_over(sitter.table.pk, sitter.posting)

    try:
        try:
            act(dice.typed(request), dice.rolls(request))
        except Refusal as refusal:
            if refusal.code != "table-no-such-face":
                raise
            mistyped = explain(refusal)
            act(dice.earlier(request), False)  # It stops at the throw that was mistyped.
    except DiceWanted as wanted:
        asking = dice.asking(request, sitter, wanted, again=bool(mistyped))
        return show(request, sitter, "tabletop/dice.html", **asking, mistyped=mistyped)
    return None


def _errors(request: HttpRequest, sitter: Sitter, form: ActionForm) -> list[str]:
    """A form from an earlier moment may fail only because its choices have gone."""
    if request.POST.get("moment") != sitter.state.moment:
        raise Refusal("table-moved-on")
    return [
        f"{label}: {error}" if (label := name in form.fields and form[name].label) else str(error)
        for name, errors in form.errors.items()
        for error in errors
    ]
