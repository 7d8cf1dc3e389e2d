"""Template tags and filters of the table games. Every template has them."""

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html

from rulebook.tabletop.log import Source
from sunset.web.site.campaigns import public_address
from sunset.web.tabletop.qr import qr_code
from sunset.web.tabletop.way_back import remembered_table
from sunset.words import tabletop as words

register = template.Library()


@register.filter
def table_word(code: object, kind: str) -> str:
    return words.word(kind, code)


@register.simple_tag
def whose(source: str, kind: str = "source") -> str:
    """The label of an open value, or with `sources` of a line. An author's number has none."""
    if source == Source.AUTHOR:
        return ""
    return format_html('<span class="whose {}">{}</span>', source, words.word(kind, source))


@register.inclusion_tag("tabletop/action_fields.html", takes_context=True)
def action_fields(context: Context, code: str) -> dict[str, object]:
    """Goes inside every form that is sent to `serve`."""
    return {"code": code, "table": context["table"], "csrf_token": context["csrf_token"]}


@register.simple_tag(takes_context=True)
def table_tab(context: Context, name: str, label: str, also: str = "") -> str:
    """A tab for a route that takes only the table's key. `also` names other routes under it."""
    here = context["request"].resolver_match.url_name in (name, *also.split())
    return _tab(reverse(name, args=[context["table"].key]), label, here)


@register.simple_tag(takes_context=True)
def hall_tab(context: Context, address: str, label: str, under: str = "") -> str:
    """A tab away from any table. It is current at its address, and at any that holds `under`."""
    path = context["request"].path
    return _tab(address, label, path == address or bool(under and under in path))


@register.simple_tag(takes_context=True)
def left_table(context: Context) -> tuple[str, str] | None:
    return remembered_table(context["request"])


@register.simple_tag(takes_context=True)
def join_link(context: Context, token: str) -> str:
    return public_address(context["request"]) + reverse("table-join", args=[token])


register.simple_tag(qr_code)


def _tab(address: str, label: str, here: bool) -> str:
    return format_html(
        '<a href="{}" aria-current="{}">{}</a>', address, "page" if here else "false", label
    )
