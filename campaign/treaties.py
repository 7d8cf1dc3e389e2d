"""The treaties in force. Whoever changes one holds the campaign's lock."""

from django.db.models import QuerySet

from campaign.models import Campaign, Domain, Treaty
from rulebook.treaties import Pact, Treaties


def in_force(campaign: Campaign) -> QuerySet[Treaty]:
    """A removed domain's are void."""
    return Treaty.objects.filter(campaign=campaign, first__removed=False, second__removed=False)


def load_treaties(campaign: Campaign) -> Treaties:
    rows = in_force(campaign).values_list("first__serial", "second__serial", "pact")
    return Treaties({(first, second): Pact(pact) for first, second, pact in rows})


def treaty_between(one: Domain, other: Domain) -> Treaty | None:
    return Treaty.objects.filter(**_parties(one, other)).first()


def sign(campaign: Campaign, one: Domain, other: Domain, pact: Pact) -> None:
    """It binds from the coming turn, and takes the place of any other, even one that is ending."""
    was = treaty_between(one, other)
    since = was.first_turn if was and was.pact == pact else campaign.turn
    terms = {"pact": pact.value, "first_turn": since, "last_turn": None}
    Treaty.objects.update_or_create(terms, campaign=campaign, **_parties(one, other))


def _parties(one: Domain, other: Domain) -> dict[str, Domain]:
    first, second = sorted((one, other), key=lambda domain: domain.serial)
    return {"first": first, "second": second}
