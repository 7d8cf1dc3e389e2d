"""What the editor's pages share: a form that knows what it was opened on, and sending it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, NamedTuple, TypeVar

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.refusal import Refusal
from sunset.desk.bench import Upshot
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import View, campaign_page, go, show, submit
from sunset.words import terms
from sunset.words.refusals import explain

T = TypeVar("T")
Fields = dict[str, forms.Field]


class EditForm(forms.Form):
    """Bound only if its own button was pressed, so that a page may have several.

    Sent for a thing that has changed since, it is refused. It then keeps what the GM altered and
    takes the rest afresh, so that sending it again does not undo the other change.
    """

    def __init__(self, button: str, fields: Fields, sent: QueryDict, edition: str) -> None:
        self.edition = edition
        self.shown = {name: _as_sent(field.initial) for name, field in fields.items()}
        data = sent.copy() if button in sent else None
        self.stale = data is not None and data.get("edition", "") != edition
        if data is not None and self.stale:
            for name, value in self.shown.items():
                if data.get(name, "") == data.get(f"was-{name}"):
                    data[name] = value
        super().__init__(data, auto_id=f"{button}-%s")
        self.fields = fields

    def clean(self) -> dict[str, Any]:
        if self.stale:
            raise forms.ValidationError(explain(Refusal("changed-meanwhile")))
        return self.cleaned_data


def _as_sent(initial: object) -> str:
    if isinstance(initial, bool):
        return "on" if initial else ""
    return "" if initial is None else str(initial)


@dataclass(frozen=True)
class Deed:
    """What one button does. Without a page to go `to`, it leads to the army that it left."""

    button: str
    fields: Fields
    action: Callable[[Act, dict[str, Any]], object]
    done: str
    edition: str = ""
    to: tuple[str, ...] = ()


class Onward(NamedTuple):
    """What a deed gives to lead to the page of a thing that it has made."""

    route: str
    key: str


def editor_page(view: View) -> View:
    """A form sent for something that is gone, as a second click on “Remove” is, is no 404."""

    @wraps(view)
    def wrapped(request: HttpRequest, viewer: Viewer, **keys: str) -> HttpResponse:
        if request.method != "POST":
            return view(request, viewer, **keys)
        with suppress(Http404):
            return view(request, viewer, **keys)
        messages.error(request, _("Nothing was saved: what you were editing has been removed."))
        if any(viewer.key("army", army.serial) == keys.get("key") for army in viewer.armies):
            return go(viewer, "edit-army", keys["key"])
        was_dungeon = request.resolver_match and request.resolver_match.url_name == "dungeon"
        return go(viewer, "dungeons" if was_dungeon else "domains")

    return campaign_page(wrapped)


def serve(
    request: HttpRequest, viewer: Viewer, template: str, deeds: Sequence[Deed], **context: object
) -> HttpResponse:
    """Do the deed whose button was pressed, or else show the page with a form for each."""
    made: dict[str, EditForm] = {}
    results: list[object] = []
    battles: list[object] = []

    def attempt(deed: Deed, act: Act) -> None:
        try:
            results.append(deed.action(act, made[deed.button].cleaned_data))
        except Refusal as refusal:
            battles.append(refusal.particulars.get("battle"))
            raise

    for deed in deeds:
        form = made[deed.button] = EditForm(deed.button, deed.fields, request.POST, deed.edition)
        if submit(request, viewer, form, partial(attempt, deed)):
            return _finish(request, viewer, deed, results[0])
    refused = [error for form in made.values() for error in form.non_field_errors()]
    told = {"forms": made, "refused": refused[-1:], "obstacle": next(iter(battles), None)}
    return show(request, viewer, f"gm/editor/{template}.html", **told, **context)


def one_of(things: Iterable[T], key: str, key_of: Callable[[T], str]) -> T:
    for thing in things:
        if key_of(thing) == key:
            return thing
    raise Http404


def altered(data: Mapping[str, T], name: str, was: T) -> T | None:
    return None if data[name] == was else data[name]


def _finish(request: HttpRequest, viewer: Viewer, deed: Deed, result: object) -> HttpResponse:
    messages.success(request, deed.done)
    if isinstance(result, Onward):
        return go(viewer, *result)
    upshot = result if isinstance(result, Upshot) else Upshot()
    if upshot.mended:
        roles = "; ".join(f"{each.name}: {terms.roles(each.roles)}" for each in upshot.mended)
        told = _("Roles were changed to keep the marching order legal. %(roles)s.")
        messages.info(request, told % {"roles": roles})
    for name in upshot.waived:
        told = _("“%(army)s” has more divisions than its leader may have, so the limit is waived.")
        messages.info(request, told % {"army": name})
    if deed.to or upshot.army is None:
        return go(viewer, *deed.to or ("domains",))
    return go(viewer, "edit-army", viewer.key("army", upshot.army))
