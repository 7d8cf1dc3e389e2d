"""What the bots do between turns. A module here is found by being there.

A deed takes the `War`, picks who acts, and sends his forms with `war.send`. If it brings men into
a domain or takes them out, it tells `war.ledger`. It gives True if it was done, and a drill fails
if some deed never is.
"""

import pkgutil
from importlib import import_module

_DEEDS = {}


def deed(rate):
    """Have it tried `rate` times a week for each domain, and at least once."""

    def register(do):
        _DEEDS[do] = rate
        return do

    return register


def every_deed():
    """Each with its rate, in an order that does not depend on what has been imported."""
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return sorted(_DEEDS.items(), key=lambda pair: pair[0].__name__)
