"""Storing a scenario as a new campaign: all of it, or nothing."""

import secrets
from dataclasses import replace
from datetime import timedelta
from itertools import count

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import User
from accounts.people import account_named
from armies.store import save_armies
from battles.realm import DUNGEONS, SIEGES
from campaign import ledger, seats
from campaign.maps import store_map
from campaign.models import Campaign, Domain, Seat, Stronghold
from campaign.schedule import Schedule
from campaign.shelves import ESTATES
from rulebook import codec
from rulebook.hexmap import HexMap
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tables import Rules
from sunset.exchange.scenario import DomainPlan, Scenario
from sunset.exchange.slugs import free_slug

MAX_CAMPAIGNS_RUN = 20
BLANK_MAP = HexMap(24, 16, ("grassland",) * (24 * 16))
SENT_TWICE_WITHIN = timedelta(seconds=30)


@transaction.atomic
def import_with_accounts(scenario: Scenario) -> Campaign:
    """For the command line: the named people are seated, and get accounts if they have none."""
    campaign, domains = _found(scenario)
    gm = account_named(scenario.gm) if scenario.gm else None
    if gm:
        seats.seat_gm(campaign.pk, gm)
    for domain, plan in zip(domains, scenario.domains, strict=True):
        if plan.player and (player := account_named(plan.player)) != gm:
            seats.seat_player(domain, player)
    return campaign


@transaction.atomic
def import_with_invitations(scenario: Scenario, gm: User) -> Campaign:
    """For an upload, which must never attach anybody's account but the uploader's."""
    check_room(gm)
    campaign, _domains = _found(scenario)
    seats.seat_gm(campaign.pk, gm)
    for plan in scenario.domains:
        if plan.player:
            seats.invite(campaign.pk, plan.serial)
    return campaign


@transaction.atomic
def found_blank(gm: User, name: str, schedule: Schedule, rules: Rules, week: int) -> Campaign:
    """For the guided start: a blank map, no domains, and a clock that has not started."""
    now = timezone.now()
    wanted = {
        "name": clean_name(name),
        "preset": rules.preset,
        "scale": rules.scale,
        "turn": week,
        "first_week": week,
        "pace": schedule.pace,
        "timezone": schedule.zone.key,
        "deadline_weekday": schedule.weekday,
        "deadline_time": schedule.time,
        "setting_up": True,
    }
    User.objects.select_for_update(no_key=True).get(pk=gm.pk)  # A second click waits for the first.
    just_made = Campaign.objects.filter(created_at__gt=now - SENT_TWICE_WITHIN, **wanted)
    if twin := just_made.filter(seats__user=gm, seats__is_gm=True).first():
        return twin
    check_room(gm)
    campaign = Campaign(slug=free_slug(name), dice_seed=secrets.token_hex(32), **wanted)
    _store(campaign)
    store_map(campaign, BLANK_MAP, ())
    seats.seat_gm(campaign.pk, gm)
    return campaign


def check_room(gm: User) -> None:
    if not gm.is_host and Seat.objects.filter(user=gm, is_gm=True).count() >= MAX_CAMPAIGNS_RUN:
        raise Refusal("too-many-campaigns", most=MAX_CAMPAIGNS_RUN)


def with_free_slug(scenario: Scenario) -> Scenario:
    """Numbered from 2, since the plain slug is the one that `sunset demo` prints links into."""
    slugs = (f"{scenario.slug}-{number}" for number in count(2))
    free = next(slug for slug in slugs if not Campaign.objects.filter(slug=slug).exists())
    return replace(scenario, slug=free)


def _found(scenario: Scenario) -> tuple[Campaign, list[Domain]]:
    campaign = Campaign(
        slug=scenario.slug,
        name=scenario.name,
        preset=scenario.rules.preset,
        scale=scenario.rules.scale,
        options=scenario.options,
        dice_seed=scenario.dice_seed,
        turn=scenario.week,
        first_week=scenario.week,
        pace=scenario.pace,
        timezone=scenario.timezone,
    )
    _store(campaign)
    store_map(campaign, scenario.land, scenario.labels)
    ESTATES.store(campaign, (plan.estate for plan in scenario.domains if plan.estate))
    domains = [_found_domain(campaign, plan) for plan in scenario.domains]
    save_armies(campaign, (army for plan in scenario.domains for army in plan.armies))
    ledger.open_books(campaign, {plan.serial: plan.gold for plan in scenario.domains})
    DUNGEONS.store(campaign, scenario.dungeons)
    SIEGES.store(campaign, scenario.sieges)
    return campaign, domains


def _store(campaign: Campaign) -> None:
    campaign.slot = campaign.deadline = campaign.schedule.next_deadline(timezone.now())
    try:
        campaign.save()
    except IntegrityError:
        raise Refusal("slug-taken", slug=campaign.slug) from None


def _found_domain(campaign: Campaign, plan: DomainPlan) -> Domain:
    domain = Domain.objects.create(
        campaign=campaign,
        serial=plan.serial,
        name=plan.name,
        colour=plan.colour,
        hexes=codec.dump(plan.hexes),
        last_serial=plan.last_serial,
        secret=plan.secret,
    )
    Stronghold.objects.bulk_create(
        Stronghold(
            domain=domain,
            name=hold.name,
            column=hold.hex.column,
            row=hold.hex.row,
            value=hold.value,
            hidden=hold.hidden,
            works=codec.dump(hold.works),
        )
        for hold in plan.strongholds
    )
    return domain
