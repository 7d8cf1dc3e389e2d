"""Storing an archive as a new campaign: all of it, or nothing."""

import logging

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.people import account_named
from armies.store import load_armies
from battles.clock import restart_time_limits
from campaign import seats
from campaign.maps import forget_maps, land_of
from campaign.models import Campaign
from rulebook.armies import Army
from rulebook.refusal import Refusal
from sunset.exchange.archive_reading import Archive, damage_in
from sunset.exchange.founding import check_room
from sunset.exchange.reading import FaultyFile
from sunset.turns import records, rows
from sunset.turns.rehearsal import rehearsal

logger = logging.getLogger(__name__)


@transaction.atomic
def unpack_with_accounts(archive: Archive) -> Campaign:
    """For the command line: the named people are seated, and get accounts if they have none."""
    return _unpack(archive, account_named, archive.tables)


@transaction.atomic
def unpack_with_invitations(archive: Archive, gm: User) -> Campaign:
    """For an upload, which must never attach anybody's account but the uploader's."""
    check_room(gm)
    tables = {**archive.tables, records.SEATS.name: []}
    campaign = _unpack(archive, {gm.username: gm}.get, tables)
    seats.seat_gm(campaign.pk, gm)
    played = {seat.get("domain") for seat in archive.tables[records.SEATS.name]}
    for domain in campaign.live_domains:
        if domain.serial in played:
            seats.invite(campaign.pk, domain.serial)
    return campaign


def _unpack(archive: Archive, people: rows.People, tables: dict[str, list[rows.Row]]) -> Campaign:
    own = archive.campaign
    campaign = Campaign(slug=archive.slug, shown_attempts=archive.shown_attempts, **own)
    campaign.slot = campaign.deadline = campaign.schedule.next_deadline(timezone.now())
    try:
        campaign.save()
    except IntegrityError:
        raise Refusal("slug-taken", slug=archive.slug) from None
    Campaign.objects.filter(pk=campaign.pk).update(**own)  # Saving stamped it with the present.
    loader = rows.Loader(campaign, people)
    for table in records.TABLES:
        with damage_in(table.name):
            try:
                loader.add(table, tables[table.name])
            except IntegrityError:
                raise ValueError(_("a row is repeated or incomplete")) from None
    restart_time_limits(campaign)
    _prove(campaign)
    return campaign


def _prove(campaign: Campaign) -> None:
    """Rows that are each sound may still not fit together, and only playing them shows it."""
    with damage_in("maps"):
        used = {campaign.map_version, *campaign.turns.values_list("map_version", flat=True)}
        if missing := used - set(campaign.maps.values_list("version", flat=True)):
            raise LookupError(*missing)
    with damage_in("snapshots"):
        if campaign.turns.filter(snapshot=None).exists():
            raise LookupError(_("a turn has none"))
    try:
        with damage_in("armies"):
            for army in load_armies(campaign):
                _check_army(army, campaign)
        with rehearsal(campaign.pk):
            pass
    except FaultyFile:
        raise
    except Exception as error:
        logger.info("An archive's coming turn could not be played", exc_info=True)
        problem = _("The archive is damaged: its coming turn cannot be played. Export it again.")
        raise FaultyFile(problem) from error
    finally:
        forget_maps()


def _check_army(army: Army, campaign: Campaign) -> None:
    land, troops = land_of(campaign), campaign.rules.troops
    if not all(map(land.is_land, (army.hex, *army.order.route))):
        raise ValueError(_("“%(army)s” is in water or off the map") % {"army": army.name})
    if not army.units or any(unit.men < 1 or unit.type not in troops for unit in army.units):
        raise ValueError(_("“%(army)s” has an impossible unit") % {"army": army.name})
