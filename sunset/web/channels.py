"""The page of channels: a person's own, and a GM's for his group."""

from collections.abc import Callable
from functools import partial
from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from rulebook.refusal import Refusal
from sunset.knowledge import channels as known
from sunset.knowledge.viewer import Viewer
from sunset.post import channels, linking
from sunset.post.channels import Owner
from sunset.post.outcomes import Fault
from sunset.web.channel_forms import ChannelForm, MailForm, WebhookForm
from sunset.web.errors import dead_link
from sunset.web.pages import campaign_page, show
from sunset.words import post as words
from sunset.words.refusals import explain

FORMS = {"telegram": ChannelForm, "discord": WebhookForm, "email": MailForm}


@never_cache
@login_required
def own_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if "decline" in request.POST:
        channels.decide(user)
        back = request.POST["decline"]
        safe = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
        return HttpResponseRedirect(back) if safe and len(back) < 500 else redirect("home")
    return _page(request, Owner(user), lambda **more: render(request, "channels/own.html", more))


@campaign_page
def group_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    owner = Owner(viewer.user, viewer.campaign)
    return _page(request, owner, partial(show, request, viewer, "channels/group.html"))


@never_cache
def confirm_page(request: HttpRequest, token: str) -> HttpResponse:
    """Open to anybody with the link, since a mail app's browser is seldom signed in."""
    pending = linking.find_mail(token)
    if pending is None:
        return dead_link(request)
    context: dict[str, object] = {"name": pending.user.username, "mailbox": pending.address}
    if request.method == "POST":
        try:
            linking.confirm_mail(pending)
            context["done"] = True
        except Refusal as refusal:
            context["refused"] = explain(refusal)
    return render(request, "channels/confirm.html", context)


def _page(request: HttpRequest, owner: Owner, shown: Callable[..., HttpResponse]) -> HttpResponse:
    awaited, group = known.awaited(owner), owner.campaign is not None
    if "pulse" in request.GET:
        link = awaited.get("telegram")
        return JsonResponse({"state": link.state if link else ""})
    forms = {
        kind: form(request.POST if f"add-{kind}" in request.POST else None, kind, group)
        for kind, form in FORMS.items()
        if not (group and kind == "email")
    }
    if request.method == "POST":
        sent = next((kind for kind, form in forms.items() if form.is_bound), None)
        if sent is None:
            try:
                _press(request, owner)
            except Refusal as refusal:
                messages.error(request, explain(refusal))
        if sent is None or _add(request, owner, sent, forms[sent]):
            # Without a fragment of its own, a redirect keeps the form's.
            return redirect(request.path + ("#telegram" if sent == "telegram" else "#top"))
    return shown(
        channels=known.listed(owner),
        awaited=awaited,
        offered=known.offered(),
        forms=forms,
        group=group,
        languages=settings.LANGUAGES,
    )


def _add(request: HttpRequest, owner: Owner, kind: str, form: ChannelForm) -> bool:
    if not form.is_valid():
        return False
    try:
        fault = _begin(request, owner, kind, form)
    except Refusal as refusal:
        form.add_error(None, explain(refusal))
        return False
    if fault:
        form.add_error(None, _("Not added. %(cause)s") % {"cause": words.fault(kind, fault)})
    elif kind == "discord":
        messages.success(request, _("Added. A greeting has been sent there."))
    elif kind == "email":
        messages.success(request, _("A mail is on its way. Open the link in it."))
    return fault is None


def _begin(request: HttpRequest, owner: Owner, kind: str, form: ChannelForm) -> Fault | None:
    def link_to(code: str) -> str:
        path = reverse("confirm-mail", args=[code])
        return request.build_absolute_uri(settings.SUNSET_URL + path)

    if kind == "telegram":
        return linking.begin_telegram(owner, form.language)
    if kind == "discord":
        return channels.add_webhook(owner, form.cleaned_data["webhook"], form.language)
    return linking.begin_mail(owner, form.cleaned_data["mailbox"], form.language, link_to)


def _press(request: HttpRequest, owner: Owner) -> None:
    sent = request.POST
    for kind in linking.LIFETIMES:
        if f"cancel-{kind}" in sent:
            return linking.cancel(owner, kind)
    channel = owner.channel(sent.get("channel", ""))
    if "test" in sent:
        if fault := channels.send_test(owner, channel):
            cause = words.fault(channel.kind, fault)
            messages.error(request, _("The test did not go. %(cause)s") % {"cause": cause})
        elif channel.kind == "email":
            messages.success(request, _("The mail server took the test. Look in spam too."))
        else:
            messages.success(request, _("The test was delivered."))
    elif "pause" in sent:
        channels.pause(channel)
    elif "resume" in sent:
        channels.resume(channel)
    elif "remove" in sent:
        channels.remove(channel)
        messages.success(request, _("The channel is removed."))
    elif owner.campaign and sent.get("language") in dict(settings.LANGUAGES):
        channels.set_language(channel, str(sent["language"]))
        messages.success(request, _("Saved."))
