"""Template tags and filters of the table games. Every template has them."""

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html

from rulebook.tabletop.log import Source
from sunset.words import tabletop as words

register = template.Library()


@register.filter
def table_word(code: object, kind: str) -> str:
    return words.word(kind, code)


@register.simple_tag
def whose(source: str) -> str:
    """The label of an open value. An author's number has none."""
    if source == Source.AUTHOR:
        return ""
    return format_html('<span class="whose {}">{}</span>', source, words.word("source", source))


@register.inclusion_tag("tabletop/action_fields.html", takes_context=True)
def action_fields(context: Context, code: str) -> dict[str, object]:
    """Goes inside every form that is sent to `serve`."""
    return {"code": code, "table": context["table"], "csrf_token": context["csrf_token"]}


@register.simple_tag(takes_context=True)
def table_tab(context: Context, name: str, label: str, also: str = "") -> str:
    """A tab for a route that takes only the table's key. `also` names other routes under it."""
    here = context["request"].resolver_match.url_name in (name, *also.split())
    address = reverse(name, args=[context["table"].key])
    return format_html(
        '<a href="{}" aria-current="{}">{}</a>', address, "page" if here else "false", label
    )
