"""Storing a war, with people who are sent its messages."""

import json
from typing import Any

from campaign.models import Campaign
from sunset.exchange.founding import import_with_accounts
from sunset.exchange.scenario import read_scenario
from sunset.post.models import Channel


def found_war(scenario: dict[str, Any]) -> Campaign:
    """Everybody has an email channel. The site has no mail server, so nothing is sent."""
    import_with_accounts(read_scenario(json.dumps(scenario).encode()))
    campaign = Campaign.objects.get(slug=scenario["slug"])
    Channel.objects.bulk_create(
        Channel(user_id=user, kind=Channel.Kind.EMAIL, address=f"person-{user}@example.invalid")
        for user in campaign.seats.values_list("user", flat=True)
    )
    return campaign
