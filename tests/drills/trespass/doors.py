"""Whom each route outside a campaign's sides admits. A topic adds its own in `ADMITS`."""

from tests.web.routes import HOST_ONLY
from tests.web.topics import gathered
from tests.web.visiting import ACCOUNT, ANYBODY, BEARER, HOST, OWNER

ADMITS = {
    **dict.fromkeys(("sign-in", "sign-out", "set-language", "health"), ANYBODY),
    **dict.fromkeys(("home", "campaigns", "new-campaign", "demo-scenario"), ACCOUNT),
    **dict.fromkeys(("account", "adopt-zone"), ACCOUNT),
    **dict.fromkeys(("link", "join", "pass"), BEARER),
    **dict.fromkeys(HOST_ONLY, HOST),
    "campaign": OWNER,
}
for _more in gathered("ADMITS"):
    ADMITS |= _more


def is_site_route(route):
    return ":side>" not in route.pattern


def uncovered(routes):
    """The names of those that nobody has said whom they admit, or that cannot be as is said."""

    def covered(route):
        names_a_thing = "<" in route.pattern.replace("<slug:game>", "")  # A game is nobody's.
        fitting = (OWNER, BEARER, HOST) if names_a_thing else (ANYBODY, ACCOUNT, HOST)
        return ADMITS.get(route.name) in fitting

    return [route.name for route in routes if is_site_route(route) and not covered(route)]
