"""Small lists of the rulebook's dataclasses, each read and written whole."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from campaign import bulk, models
from campaign.models import Campaign, Filed
from rulebook import codec
from rulebook.realm.estates import Estate

T = TypeVar("T")


@dataclass(frozen=True)
class Shelf(Generic[T]):
    model: type[Filed]
    kind: type[T]

    def load(self, campaign: Campaign) -> tuple[T, ...]:
        rows = self.model._base_manager.filter(campaign=campaign).order_by("pk")
        return tuple(codec.load(self.kind, each) for each in rows.values_list("record", flat=True))

    def store(self, campaign: Campaign, records: Iterable[T]) -> None:
        """In place of all that were there. The caller holds the campaign's lock."""
        rows = [{"campaign_id": campaign.pk, "record": codec.dump(each)} for each in records]
        self.model._base_manager.filter(campaign=campaign).delete()
        bulk.insert(self.model, rows)


ESTATES = Shelf(models.Estate, Estate)
