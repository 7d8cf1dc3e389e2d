"""The way into the table games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.tabletop.pages import own_page, serve, table_page


@own_page
def hall(request: HttpRequest, user: User) -> HttpResponse:
    return render(request, "tabletop/base.html")


@table_page
def enter(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    return redirect(f"{sitter.table.game}-sheet", sitter.table.key)


@table_page
def log_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    return serve(request, sitter, "tabletop/table.html")
