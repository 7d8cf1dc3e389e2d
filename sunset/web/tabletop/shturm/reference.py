"""Shturm's reference, at a table and away from one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from rulebook.tabletop.shturm.state import Fight
from sunset.knowledge.tabletop.shturm_reference import own_reference, reference
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.tabletop.pages import own_page, serve, table_page


@own_page
def reference_page(request: HttpRequest, user: User) -> HttpResponse:
    return render(request, "tabletop/shturm/reference.html", {"reference": own_reference(user)})


@table_page
def table_reference_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    sitter.seen(Fight)
    template = "tabletop/shturm/reference_at_table.html"
    return serve(request, sitter, template, lambda fresh: {"reference": reference(fresh.book)})
