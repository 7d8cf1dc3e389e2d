"""The real forms of a page, filled in well, once for each button."""

import re
from typing import NamedTuple
from urllib.parse import urljoin

from tests.web.reading import Page

KEY = re.compile(r"[0-9a-f]{16}|[\w-]{32}")
"""An identifier or a token."""
VERSIONS = ("edition", "moment", "stamp", "csrfmiddlewaretoken")
"""They look like keys, but say only which state of the page was seen."""

TYPED = {
    **dict.fromkeys(("name", "username", "text", "note", "reason", "division"), "Quite fine"),
    **dict.fromkeys(("waypoints", "hex"), "0505"),
    "password": "a long road",
    "until": "2030-02-01",
    "ransom": "5",
}


class Sending(NamedTuple):
    url: str
    button: str
    fields: dict

    @property
    def keyed(self):
        """The fields that name something, by their own name or by their value."""
        return {
            name: values
            for name, values in self.fields.items()
            if name not in VERSIONS and KEY.search(" ".join([name, *filter(_is_text, values)]))
        }


def _is_text(value):
    return isinstance(value, str)


class _Controls(Page):
    """It also keeps each form's buttons, and the first thing that each other control offers."""

    def __init__(self, response):
        self.buttons, self.offers = {}, {}
        super().__init__(response)

    def handle_starttag(self, tag, attrs):
        super().handle_starttag(tag, attrs)
        attrs, form = dict(attrs), len(self.forms) - 1
        name = self._open if tag == "option" else attrs.get("name")
        if tag == "button" and attrs.get("type") != "button" and "disabled" not in attrs:
            self.buttons.setdefault(form, []).append((name or "", attrs.get("value", "")))
        elif name and (tag == "option" or attrs.get("type") == "radio") and attrs.get("value"):
            self.offers.setdefault(form, {}).setdefault(name, [attrs["value"]])
        elif name and attrs.get("type") == "checkbox" and KEY.search(name + attrs.get("value", "")):
            self.offers.setdefault(form, {}).setdefault(name, [attrs.get("value", "on")])


def sendings(page, url):
    if "html" not in page.get("Content-Type", ""):
        return
    read = _Controls(page)
    for place, form in enumerate(read.forms):
        if "csrfmiddlewaretoken" not in form.names:
            continue
        given = {name: values for name, values in form.values.items() if any(values)}
        typed = {name: [TYPED[name]] for name in form.names & TYPED.keys()}
        offers = read.offers.get(place, {})
        ticks = [name for name in offers if KEY.fullmatch(name) and name not in form.values]
        chosen = {name: offers[name] for name in offers if name not in ticks[1:]}
        # As it stands, with the blanks typed in; and with a choice wherever none is made.
        ways = [form.values | typed | given]
        if chosen.keys() - given.keys():
            ways.append(ways[0] | chosen | given)
        for name, value in dict.fromkeys(read.buttons.get(place, [("", "")])):
            for fields in ways:
                pressed = fields | ({name: [value]} if name else {})
                del pressed["csrfmiddlewaretoken"]
                yield Sending(urljoin(url, form.action), name, pressed)
