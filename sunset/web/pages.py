"""What every view of a campaign does: find the viewer, apply a form, and render in the frame."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import User
from campaign.locking import Act
from rulebook.refusal import Refusal
from sunset.knowledge.frame import frame
from sunset.knowledge.viewer import Viewer
from sunset.words.refusals import explain

View = Callable[..., HttpResponse]


def campaign_page(view: View) -> View:
    """Hand the view a `Viewer` in place of the address's slug and side, or answer 404."""

    @wraps(view)
    def wrapped(request: HttpRequest, slug: str, side: str, **kwargs: Any) -> HttpResponse:
        if not isinstance(request.user, User):
            if is_fragment(request):
                return HttpResponseClientRefresh()
            return redirect_to_login(request.get_full_path())
        viewer = Viewer(request.user, slug, side)
        if viewer.watching and request.method not in ("GET", "HEAD"):
            raise Http404
        response = view(request, viewer, **kwargs)
        add_never_cache_headers(response)
        return response

    return wrapped


def is_fragment(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def show(request: HttpRequest, viewer: Viewer, template: str, **context: object) -> HttpResponse:
    return render(request, template, {"frame": frame(viewer), **context})


def go(viewer: Viewer, name: str, *args: object, query: str = "") -> HttpResponse:
    return redirect(reverse(name, args=[viewer.slug, viewer.side, *args]) + query)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def whole_number(text: str | None, default: int) -> int:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 9 else default


def submit(
    request: HttpRequest, viewer: Viewer, form: forms.BaseForm, action: Callable[[Act], object]
) -> bool:
    """Run `action` if the form was sent and is valid. A refusal becomes the form's error.

    After a refusal the viewer is read afresh, so that the page shows the situation as it now is.
    """
    if not form.is_bound:
        return False
    act = viewer.act(whole_number(request.POST.get("turn"), 0))
    valid = form.is_valid()
    try:
        if act.turn != viewer.campaign.turn:
            raise Refusal("turn-closed", turn=act.turn, coming=viewer.campaign.turn)
        if valid:
            action(act)
    except Refusal as refusal:
        form.add_error(None, explain(refusal))
        viewer.refresh()
        return False
    return valid


def press(request: HttpRequest, viewer: Viewer, action: Callable[[Act], object]) -> bool:
    """`submit` for a lone button, whose refusal is shown on the next page."""
    form = forms.Form(request.POST)
    done = submit(request, viewer, form, action)
    for error in form.non_field_errors():
        messages.error(request, str(error))
    return done
