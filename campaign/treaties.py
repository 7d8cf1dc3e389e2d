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
    first, second = _in_order(one, other)
    return Treaty.objects.filter(first=first, second=second).first()


def sign(campaign: Campaign, one: Domain, other: Domain, pact: Pact) -> None:
    """It binds from the coming turn, and takes the place of any other, even one that is ending."""
    was = treaty_between(one, other)
    since = was.first_turn if was and was.pact == pact else campaign.turn
    terms = {"pact": pact.value, "first_turn": since, "last_turn": None}
    first, second = _in_order(one, other)
    Treaty.objects.update_or_create(terms, campaign=campaign, first=first, second=second)


def _in_order(one: Domain, other: Domain) -> tuple[Domain, Domain]:
    return (one, other) if one.serial < other.serial else (other, one)
