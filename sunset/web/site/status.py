"""The host's status page."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.models import User
from sunset.knowledge.site_status import status_for
from sunset.web.site.campaigns import public_address


@never_cache
@login_required
def status_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if not user.acts_as_host:
        raise Http404
    monitor = public_address(request) + reverse("clock-health")
    return render(request, "site/status.html", {"status": status_for(user), "monitor": monitor})
