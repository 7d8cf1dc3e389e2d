"""Reading a page as a person does, and sending its forms as a browser does."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin


@dataclass
class Form:
    action: str
    values: dict = field(default_factory=dict)
    """What a browser would send, each name to a list."""
    names: set = field(default_factory=set)
    """Every control that can be used, with buttons and boxes that are not ticked."""


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.forms, self.links = [], []
        self._words, self._open = [], None
        self.feed(response.content.decode())
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._words.append(" ")
        if tag == "a":
            self.links.append(attrs["href"])
        elif tag == "form":
            self.forms.append(Form(attrs.get("action") or ""))
        elif tag == "option" and self._open:
            chosen = self.forms[-1].values[self._open]
            if not chosen or "selected" in attrs:
                chosen[:] = [attrs["value"]]
        elif self.forms and "name" in attrs and "disabled" not in attrs:
            self._control(tag, attrs, self.forms[-1])

    def _control(self, tag, attrs, form):
        name = attrs["name"]
        form.names.add(name)
        if tag in ("select", "textarea"):
            self._open, form.values[name] = name, []
        elif attrs.get("type") in ("checkbox", "radio"):
            if "checked" in attrs:
                form.values.setdefault(name, []).append(attrs.get("value", "on"))
        elif tag == "input":
            form.values[name] = [attrs.get("value", "")]

    def handle_endtag(self, tag):
        self._words.append(" ")
        if tag in ("select", "textarea"):
            self._open = None

    def handle_data(self, data):
        self._words.append(data)
        if self._open and self.lasttag == "textarea":
            self.forms[-1].values[self._open] = [data.removeprefix("\n")]

    def form_with(self, name):
        [form] = [form for form in self.forms if name in form.names]
        return form


def text(response):
    return Page(response).text


def typed(response, name):
    """What the field of this name holds: a value, a list of several, or None."""
    held = Page(response).form_with(name).values.get(name) or [None]
    return held if len(held) > 1 else held[0]


def send(response, **changes):
    """Fill in the page's form that has these fields or buttons, and send it."""
    form = Page(response).form_with(next(iter(changes)))
    assert set(changes) <= form.names
    here = f"{response.request['PATH_INFO']}?{response.request['QUERY_STRING']}"
    return response.client.post(urljoin(here, form.action), form.values | changes, follow=True)


def landed_on(response):
    """The name of the route that answered, after any redirects."""
    return response.resolver_match.url_name
