"""Template tags and filters, loaded into every template."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import User
from rulebook.days import WEEK
from rulebook.hexes import Hex
from sunset.knowledge import channels, site_status
from sunset.knowledge.armies import Step
from sunset.knowledge.fighting.report import Account
from sunset.knowledge.viewer import Banner
from sunset.web.drawing import arrows, graph, ground, rampart, shapes
from sunset.web.routes import by_topic
from sunset.words import kit, terms

register = template.Library()

for _filter in (terms.term, terms.number, terms.signed, terms.men, terms.moment, terms.roles):
    register.filter(_filter.__name__, _filter)
register.filter("gold", terms.gold)
register.filter("grouped", terms.grouped)
register.filter("change", terms.change)
register.filter("time_left", terms.time_left)
register.filter("dice_text", kit.dice_text)
register.filter("reach_name", kit.reach_name)
register.filter("centre", shapes.centre)
register.filter("curve", shapes.curve)
register.filter("outline", shapes.outline)
register.simple_tag(rampart.rampart, name="rampart_path")
register.filter("shift", ground.shift)
register.filter("area", ground.area)


@register.simple_tag(takes_context=True)
def here(context: Context, name: str, *args: object) -> str:
    """The address of a page of the same campaign, through the same eyes."""
    return reverse(name, args=[context["frame"].slug, context["frame"].side, *args])


@register.simple_tag(takes_context=True)
def tab(context: Context, name: str, label: str, also: str = "", count: int = 0) -> str:
    """A link in the campaign's menu, marked as current on its own page and on those in `also`."""
    current = context["request"].resolver_match.url_name in (name, *also.split())
    return format_html(
        '<a href="{}" aria-current="{}">{}{}</a>',
        here(context, name),
        "page" if current else "false",
        label,
        format_html('<i class="count">{}</i>', count) if count else "",
    )


@register.simple_tag
def desk_routes() -> str:
    return " ".join(str(route.name) for route in by_topic("gm"))


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag
def banner(domain: Banner) -> str:
    """A domain's name beside its colour."""
    return format_html(
        '<span class="banner"><svg viewBox="0 0 12 14" aria-hidden="true">'
        '<path d="M0 0h12v9l-6 5-6-5z" fill="{}"/></svg>{}</span>',
        domain.colour,
        domain.name,
    )


@register.inclusion_tag("site/host_notice.html")
def host_notice(host: User) -> dict[str, Any]:
    return {"wrong": site_status.needs_host(host)}


@register.inclusion_tag("channels/dead.html", takes_context=True)
def dead_channels(context: Context) -> dict[str, Any]:
    frame = context.get("frame")
    slug = frame.slug if frame and frame.is_gm else ""
    own, group = channels.dead(context["user"], slug)
    return {"own": own, "group": group, "slug": slug}


@register.inclusion_tag("channels/invitation.html", takes_context=True)
def channel_invitation(context: Context) -> dict[str, Any]:
    user = context["user"]
    allowed = user.confined_to is None and not context["frame"].watching
    invited = allowed and channels.to_invite(user)
    return {"allowed": allowed, "invited": invited, "back": context["request"].path}


@register.inclusion_tag("map/arrow.svg")
def arrow(start: Hex, steps: Sequence[Step], colour: str, key: str = "") -> dict[str, Any]:
    return {"arrow": arrows.arrow(start, steps) if steps else None, "colour": colour, "key": key}


@register.inclusion_tag("battles/strength.svg")
def strength_chart(accounts: Sequence[Account]) -> dict[str, Any]:
    plot = graph.plot([account.strength for account in accounts])
    return {"plot": plot, "series": zip(accounts, plot.lines, strict=True)}


@register.filter
def ink(colour: str) -> str:
    """Black or white, whichever reads better on the colour."""
    red, green, blue = ((value / 255) ** 2.2 for value in bytes.fromhex(colour[1:]))
    return "#1c1712" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 else "#fff"


@register.filter
def brief(men: int) -> str:
    """A number of men, short enough for a counter."""
    return str(men) if men < 10_000 else f"{round(men / 1000)}k"


@register.filter("zip")
def paired(first: Sequence[object], second: Sequence[object]) -> list[tuple[object, object]]:
    return list(zip(first, second, strict=True))


@register.filter
def percent(part: int, whole: int) -> str:
    return f"{terms.number(Fraction(round(1000 * part / whole), 10))}%"


@register.filter
def item(table: Mapping[str, object], key: str) -> object:
    return table[key]


@register.filter
def outlay(cost: int) -> str:
    return terms.change(-cost)


@register.filter
def weeks(days: int) -> int:
    return days // WEEK


@register.filter("terms")
def keys_of(kind: str) -> list[str]:
    return list(terms.TERMS[kind])
