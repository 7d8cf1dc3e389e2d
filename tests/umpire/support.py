import json

from sunset.exchange.archive import archive_text
from sunset.exchange.archive_reading import read_campaign
from sunset.exchange.unpacking import unpack_with_accounts
from sunset.turns.rewind import rewind


def exported(campaign):
    return json.loads(archive_text(campaign.pk))


def without(archive, *keys):
    return {key: value for key, value in archive.items() if key not in keys}


def imported(archive, slug="copy"):
    return unpack_with_accounts(read_campaign(json.dumps({**archive, "slug": slug}).encode()))


def go_back(campaign, to):
    rewind(campaign.pk, to, "tester")
    campaign.refresh_from_db()
