"""Routes by topic. Each module may list `common`, `domain`, `gm` and `site` routes."""

import pkgutil
from functools import cache
from importlib import import_module

from django.urls import URLPattern


@cache
def by_topic(kind: str) -> list[URLPattern]:
    modules = (import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__))
    return [route for module in modules for route in getattr(module, kind, [])]
