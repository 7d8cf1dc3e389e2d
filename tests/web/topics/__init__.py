"""What each topic adds to the tests of secrecy and access. A module here may define:

GM_ONLY, PUBLIC                 labels of routes, as in `tests.web.routes`
ADMITS                          whom its site routes admit, by name, as in `tests.web.visiting`
visits(west)                    what West asks for in the two worlds
parts(route, campaign)          real values for the parameters of its routes' addresses, or None
furnish(campaign, other)        what it adds before the first turn; with `other`, secrets from West
furnish_later(campaign, other)  the same, after the last turn
"""

import pkgutil
from importlib import import_module


def gathered(name):
    modules = (import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__))
    return [getattr(module, name) for module in modules if hasattr(module, name)]
