"""A person's own account."""

from typing import cast

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.people import set_password, set_preferences, time_zones
from campaign.passes import end_own_passes
from sunset.knowledge import lobby
from sunset.web.sessions import confined
from sunset.web.site.calendar import feed_links
from sunset.web.site.forms import PasswordForm, PreferencesForm


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    chosen = {
        "language": user.language or translation.get_language(),
        "timezone": user.timezone or "UTC",
    }
    sent = request.POST
    if user.confined_to is not None and sent.keys() & {"password", "end-links"}:
        return confined(request)
    if "end-links" in sent:
        end_own_passes(user)
        messages.success(request, _("The links are cancelled."))
        return redirect("account")
    preferences = PreferencesForm(sent if "language" in sent else None, initial=chosen)
    password = PasswordForm(sent if "password" in sent else None)
    if preferences.is_valid():
        set_preferences(user, **preferences.cleaned_data)
        translation.activate(user.language)
        messages.success(request, _("Saved."))
        return redirect("account")
    if password.is_valid():
        set_password(user, password.cleaned_data["password"])
        update_session_auth_hash(request, user)
        messages.success(request, _("The password is set."))
        return redirect("account")
    context = {"preferences": preferences, "password": password, "links": lobby.passes_of(user)}
    return render(request, "site/account.html", {**context, "feed": feed_links(request, user)})


@require_POST
@login_required
def adopt_zone(request: HttpRequest) -> HttpResponse:
    """An account made on the command line takes its first browser's zone."""
    user, zone = cast(User, request.user), request.POST.get("timezone", "")
    if user.timezone or zone not in time_zones():
        return HttpResponse(status=409)
    set_preferences(user, user.language, zone)
    return HttpResponse(status=204)
