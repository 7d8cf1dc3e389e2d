"""A campaign's rows as JSON that holds no database id, and back.

A row names a domain by its serial, a turn by its number and a person by his name.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, time
from functools import cache
from typing import Annotated, Any

import msgspec
from django.core.exceptions import ValidationError
from django.db import models

from accounts.models import User
from campaign.models import Campaign, Domain, Turn
from rulebook import codec
from sunset.turns.records import Table

Row = dict[str, Any]
People = Callable[[str], User | None]

_NAMED_BY: dict[Any, str] = {Domain: "serial", Turn: "number", User: "username"}
_PLAIN: tuple[tuple[type, Any], ...] = (
    (models.BooleanField, bool),
    (models.IntegerField, int),
    (models.FloatField, float),
    (models.DateTimeField, Annotated[datetime, msgspec.Meta(tz=True)]),
    (models.TimeField, Annotated[time, msgspec.Meta(tz=False)]),
    (models.BinaryField, bytes),
    (models.CharField, str),
    (models.TextField, str),
)


class BadRow(ValueError):
    """Its message is the column, and what is wrong with it."""


def rows_of(table: Table, campaign: Campaign, **lookups: Any) -> models.QuerySet[Any]:
    return table.model._base_manager.filter(**{table.owner: campaign.pk}, **lookups)


def dump(table: Table, campaign: Campaign, **lookups: Any) -> list[Row]:
    stored, columns = rows_of(table, campaign, **lookups), _columns(table.model, table.omit)
    single = {name: column for name, column in columns.items() if not column.many_to_many}
    found = stored.order_by(*table.order).values_list("pk", *map(_lookup, single.values()))
    rows = {pk: dict(zip(single, values, strict=True)) for pk, *values in found}
    for name in columns.keys() - single.keys():
        linked = defaultdict(list)
        for pk, other in stored.values_list("pk", _lookup(columns[name])) if rows else ():
            if other is not None:
                linked[pk].append(other)
        for pk, row in rows.items():
            row[name] = sorted(linked[pk])
    return list(codec.dump(list(rows.values())))


def checked(table: Table, row: Mapping[str, Any], whole: bool = True) -> Row:
    """The row's values as the model takes them. A column that is newer than the row is left out."""
    columns, values = _columns(table.model, table.omit), {}
    for name in row.keys() - columns.keys():
        raise BadRow(f"{name[:40]}: unknown")
    for name, column in columns.items():
        try:
            if name in row:
                values[name] = _value(table, column, row[name])
            elif whole and not (column.has_default() or column.null or column.blank):
                raise ValueError("missing")
        except ValidationError as error:
            raise BadRow(f"{name}: {error.messages[0]}") from None
        except (ValueError, ArithmeticError) as error:
            raise BadRow(f"{name}: {str(error)[:200]}") from None
    return values


class Loader:
    """Stores rows in a campaign. A row of a person whom `people` does not give is dropped."""

    def __init__(self, campaign: Campaign, people: People = lambda _name: None) -> None:
        self.campaign = campaign
        self._people = cache(people)
        self._ids: dict[Any, dict[int, int]] = {}

    def add(self, table: Table, rows: Iterable[Mapping[str, Any]]) -> None:
        built = [made for row in rows if (made := self._built(table, checked(table, row)))]
        instances = [instance for instance, _links in built]
        manager = table.model._base_manager
        # Creating a row stamps these with the present.
        stamped = [f.name for f in table.model._meta.fields if getattr(f, "auto_now_add", False)]
        stamps = [{name: getattr(each, name) for name in stamped} for each in instances]
        manager.bulk_create(instances, batch_size=500)
        if stamped:
            for instance, stamp in zip(instances, stamps, strict=True):
                vars(instance).update(stamp)
            manager.bulk_update(instances, stamped, batch_size=500)
        for column in table.model._meta.many_to_many:
            link: Any = column.remote_field.through
            ours, theirs = column.m2m_column_name(), column.m2m_reverse_name()
            link.objects.bulk_create(
                (
                    link(**{ours: instance.pk, theirs: other})
                    for instance, links in built
                    for other in links.get(column.name, ())
                ),
                batch_size=500,
            )
        self._ids.pop(table.model, None)

    def overwrite(self, table: Table, row: Mapping[str, Any], key: str) -> None:
        """Put back the row that has the same `key`, which keeps its id and what points to it."""
        columns = _columns(table.model, table.omit)
        values = {n: v for n, v in checked(table, row).items() if not columns[n].is_relation}
        rows_of(table, self.campaign, **{key: row[key]}).update(**values)

    def _built(self, table: Table, values: Row) -> tuple[models.Model, dict[str, set[int]]] | None:
        columns = _columns(table.model, table.omit)
        fields, links = {}, {}
        for name, value in values.items():
            column = columns[name]
            if column.many_to_many:
                links[name] = {pk for each in value if (pk := self._id(column, each))}
            elif column.is_relation and value is not None:
                fields[column.attname] = self._id(column, value)
                if fields[column.attname] is None:
                    return None
            else:
                fields[column.attname] = value
        if any(field.related_model is Campaign for field in table.model._meta.fields):
            fields["campaign_id"] = self.campaign.pk
        return table.model(**fields), links

    def _id(self, column: Any, name: Any) -> int | None:
        model = column.related_model
        if model is User:
            person = self._people(name)
            return person.pk if person else None
        if model not in self._ids:
            ours = model.objects.filter(campaign=self.campaign)
            self._ids[model] = dict(ours.values_list(_NAMED_BY[model], "pk"))
        if name not in self._ids[model]:
            raise BadRow(f"{column.name}: there is no {model._meta.model_name} {name}")
        return self._ids[model][name]


@cache
def _columns(model: type[models.Model], omit: tuple[str, ...]) -> dict[str, Any]:
    return {
        column.name: column
        for column in (*model._meta.fields, *model._meta.many_to_many)
        if not (column.primary_key or column.related_model is Campaign or column.name in omit)
    }


def _lookup(column: Any) -> str:
    return (
        f"{column.name}__{_NAMED_BY[column.related_model]}" if column.is_relation else column.name
    )


def _value(table: Table, column: Any, value: Any) -> Any:
    if value is None and column.null:
        return None
    if column.is_relation:
        name: Any = str if column.related_model is User else int
        return codec.load(list[name] if column.many_to_many else name, value)
    if isinstance(column, models.JSONField):
        codec.load(table.shapes[column.name], value)
        return value
    value = codec.load(next(kind for field, kind in _PLAIN if isinstance(column, field)), value)
    column.run_validators(value)
    if column.choices and value != "":
        column.validate(value, None)
    return value
