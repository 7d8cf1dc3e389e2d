"""Fights outside any battle, and the GM's monsters, as they are stored. Callers hold the lock."""

from dataclasses import dataclass

from django.db.models import Max

from battles.models import Affray, Beast
from campaign.models import Campaign
from campaign.shelves import Shelf
from rulebook import codec
from rulebook.dice import Dice
from rulebook.forays.bout import Bout, Play
from rulebook.forays.lineup import Monster, check_lineup
from rulebook.forays.raids import Raid, bonus_won
from rulebook.forays.setup import Setup
from rulebook.names import clean_name
from rulebook.refusal import Refusal

BESTIARY = Shelf(Beast, Monster)
MOST_UNDER_WAY = 50


@dataclass(frozen=True)
class Opening:
    name: str
    setup: Setup
    by_hand: tuple[int, ...] = ()
    """Bands. With none, it is fought at once."""
    raid: Raid | None = None


def add_affray(campaign: Campaign, opening: Opening, stamp: str) -> Affray:
    """Nothing is fought yet. A number that a rewind has freed gets another key and other dice."""
    name, ever = clean_name(opening.name), Affray.ever.filter(campaign=campaign)
    check_lineup(opening.setup)
    parties = {band.domain for band in opening.setup.bands if band.domain is not None}
    domains = list(campaign.live_domains.filter(serial__in=parties))
    if len(domains) < len(parties):
        raise Refusal("no-such-domain")
    going = Affray.objects.filter(campaign=campaign).exclude(awaited=None)
    if opening.by_hand and going.count() >= MOST_UNDER_WAY:
        raise Refusal("too-many-fights", most=MOST_UNDER_WAY)
    number = (ever.aggregate(last=Max("number"))["last"] or 0) + 1
    identity = number, campaign.rewinds.count()
    row = Affray.objects.create(
        campaign=campaign,
        era=campaign.era,
        number=number,
        key=campaign.key("fight", *identity),
        dice_key=Dice(campaign.dice_seed).derive("fight", *identity),
        stamp=stamp,
        name=name,
        turn=campaign.turn,
        setup=codec.dump(opening.setup),
        raid=codec.dump(opening.raid),
        play=codec.dump(Play(sorted(opening.by_hand))),
        awaited=0,
    )
    row.domains.set(domains)
    return row


def open_affray(campaign: Campaign, key: str) -> Affray:
    row = Affray.objects.filter(campaign=campaign, key=key).first()
    if row is None:
        raise Refusal("fight-deleted")
    return row


def bout_of(row: Affray) -> Bout:
    return Bout(codec.load(Setup, row.setup), row.dice_key, codec.load(Play, row.play))


def raid_of(row: Affray) -> Raid | None:
    return codec.load(Raid, row.raid) if row.raid else None


def save_bout(campaign: Campaign, row: Affray, bout: Bout) -> None:
    band, raid, arena = bout.waits_for, raid_of(row), bout.fray.arena
    row.play = codec.dump(bout.play)
    row.awaited = None if band is None else bout.setup.bands[band].domain or 0
    row.log = codec.dump(arena.log) if band is None else []
    row.bonus = bonus_won(raid, arena) if raid and band is None else 0
    if row.era == campaign.era:
        row.save()
        return
    domains = list(row.domains.all())
    withdraw_affray(campaign, row)
    row.pk, row.era = None, campaign.era
    row.save(force_insert=True)
    row.domains.set(domains)


def withdraw_affray(campaign: Campaign, row: Affray) -> None:
    Affray.objects.filter(pk=row.pk).update(withdrawn_in=campaign.era)
