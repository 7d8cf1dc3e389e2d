"""Everything that is stored of a campaign or a person, found by the models' own links."""

import re
from contextlib import contextmanager

from django.apps import apps
from django.db import connection

_WRITE = re.compile(r'(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM) "(\w+)"')
_NOT_THE_GAMES = ("django_session", "axes_")


@contextmanager
def writes():
    """The tables in which rows are added, changed or deleted inside."""
    tables = set()

    def watch(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        found = _WRITE.match(sql)
        if found and not found[1].startswith(_NOT_THE_GAMES):
            tables.add(found[1])
        return result

    with connection.execute_wrapper(watch):
        yield tables


def belongings(*owners):
    """The rows that are these, or lead to them, by table."""
    found = {}
    for model in apps.get_models(include_auto_created=True):
        pk = model._meta.pk.attname
        for owner in owners:
            for path in _paths(model, type(owner), depth=2):
                rows = model._base_manager.filter(**{path: owner.pk}).values()
                found.setdefault(model._meta.db_table, {}).update((r[pk], r) for r in rows)
    return found


def _paths(model, goal, depth):
    if model is goal:
        yield "pk"
    elif depth:
        for field in model._meta.fields:
            if field.related_model:
                yield from (
                    f"{field.name}__{p}" for p in _paths(field.related_model, goal, depth - 1)
                )
