"""One page of a long list."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet

T = TypeVar("T")


def page_of(
    rows: QuerySet[Any, Any], size: int, number: str | None, read: Callable[[Any], list[T]]
) -> Page[T]:
    """Only its own rows are read. It holds no query, since a template could follow that."""
    page: Page[Any] = Paginator(range(rows.count()), size).get_page(number)
    page.object_list = read(rows[(page.number - 1) * size : page.number * size])
    return page
