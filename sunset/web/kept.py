"""`{% kept name=value ... %}...{% endkept %}`: a part of a page, rendered once for those values.

Inside it only they exist, with the `frame.slug` and `frame.side` that `here` needs. So it cannot
show anything that its key lacks, and no side is given what was rendered for another.
"""

from dataclasses import dataclass
from typing import NamedTuple

from django.template import Context, Library, Node, NodeList, TemplateSyntaxError
from django.template.base import FilterExpression, Parser, Token, token_kwargs
from django.utils.timezone import get_current_timezone

from sunset.memo import Memo

MOST_CHARACTERS = 6_000_000
_CHARACTERS_FOR_A_KEY = 1000

register = Library()
_rendered = Memo[str](MOST_CHARACTERS, lambda html: len(html) + _CHARACTERS_FOR_A_KEY)


class _Address(NamedTuple):
    slug: str
    side: str


@dataclass(eq=False)
class _Kept(Node):
    given: dict[str, FilterExpression]
    nodelist: NodeList

    def render(self, context: Context) -> str:
        found = {name: value.resolve(context) for name, value in self.given.items()}
        values = {name: tuple(v) if isinstance(v, list) else v for name, v in found.items()}
        values["frame"] = _Address(context["frame"].slug, context["frame"].side)
        key = self, get_current_timezone(), *values.values()
        return _rendered.get(key, lambda: self.nodelist.render(context.new(values)))


@register.tag
def kept(parser: Parser, token: Token) -> Node:
    words = token.split_contents()[1:]
    given = token_kwargs(words, parser)
    if words:
        raise TemplateSyntaxError(f"kept takes name=value, not {words[0]}")
    body = parser.parse(["endkept"])
    parser.delete_first_token()
    return _Kept(given, body)
