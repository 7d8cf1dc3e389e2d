"""Changes to a battle, each under the campaign's lock and with the messages that it calls for."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from django.db.models import Q, QuerySet
from django.utils import timezone

from battles import closing
from battles.captives import post_freed_officers
from battles.fight import UNDER_WAY, Fight, Grip
from battles.models import Battle
from battles.realm import SIEGES
from battles.staking import Word
from battles.store import open_fight, unpublished
from campaign.locking import Act, acting, commanding, locked
from campaign.log import record_edit
from campaign.maps import land_of
from campaign.models import Campaign, Domain
from rulebook.battle.choices import Answer
from rulebook.forays.bout import Bout
from rulebook.refusal import Refusal
from rulebook.state import State
from sunset.notify import inbox
from sunset.notify.models import Message
from sunset.turns.dungeons import tell_of_treasure
from sunset.turns.limits import time_limit
from sunset.turns.sieges import settle_siege
from tabletop.bridging import reconcile

# Players hear of these at once. An amendment would tell of the result, so it waits for the report.
TOLD_AT_ONCE = ("held", "released", "retyped", "modified", "refought", "recalled")


def choose(
    act: Act,
    key: str,
    moment: str,
    answer: Answer | None,
    grip: Grip | None = None,
    words: Sequence[Word] = (),
) -> None:
    """Make a side's choice, or leave it to the plan this once, and maybe change its grip."""
    with commanding(act) as (campaign, _domain), _told(open_fight(campaign, key), act) as fight:
        side = fight.side_of(act.domain)
        fight.progress.grips[side] = grip or fight.progress.grips[side]
        fight.stake(act.domain, words)
        fight.choose(side, moment, answer)


def stake(act: Act, key: str, words: Sequence[Word]) -> None:
    with commanding(act) as (campaign, _domain), _told(open_fight(campaign, key), act) as fight:
        fight.stake(act.domain, words)


@contextmanager
def foraying(act: Act, key: str, number: int) -> Iterator[Bout]:
    """A battle's foray, to be changed. Only the GM may touch that of a held battle."""
    with acting(act) as campaign, _told(open_fight(campaign, key), act) as fight:
        if act.domain is not None:
            fight.require_open()
        if fight.bout is None or fight.machine.field.forays + 1 != number:
            raise Refusal("fight-is-over")
        yield fight.bout
        fight.advance()
        if act.domain is None or campaign.awaiting_since:
            place = land_of(campaign).name(fight.meeting.hex)
            record_edit(campaign, act.actor, "foray-umpired", hex=place)


def set_grip(act: Act, key: str, grip: Grip) -> None:
    with commanding(act) as (campaign, _domain), _told(open_fight(campaign, key), act) as fight:
        fight.set_grip(fight.side_of(act.domain), grip)


def umpire(act: Act, key: str, edition: str | None, step: Callable[[Fight], object]) -> None:
    """One of `battles.umpiring`'s steps, unless the battle is no longer as the GM's page had it."""
    with acting(act) as campaign, _told(open_fight(campaign, key), act) as fight:
        if edition not in (None, fight.edition):
            raise Refusal("battle-moved-on")
        noticed = len(fight.notices)
        step(fight)
        place = land_of(campaign).name(fight.meeting.hex)
        codes = [notice.code for notice in fight.notices[noticed:]]
        if fight.row.ending == Battle.Ending.FOUGHT:
            codes.append("published")
        for code in codes:
            record_edit(campaign, act.actor, "umpired", hex=place, step=code)


def set_battle_settings(act: Act, choice_hours: int, review_every_battle: bool) -> None:
    with acting(act) as campaign:
        campaign.choice_hours, campaign.review_every_battle = choice_hours, review_every_battle
        campaign.save()
        record_edit(campaign, act.actor, "battle-settings", hours=choice_hours)


def time_out(campaign_id: int, key: str) -> None:
    """Let the plans make the choices that are overdue, if they still are. A domain with no player
    is left to its plan from then on."""
    with locked(campaign_id) as campaign, time_limit():
        if overdue().filter(campaign=campaign, key=key).exists():
            with _told(open_fight(campaign, key)) as fight:
                # Or a player would wait out the GM's time limit in every round.
                played = set(campaign.seats.values_list("domain__serial", flat=True))
                for side in fight.progress.waiting:
                    if fight.setup.hosts[side].domain not in played:
                        fight.progress.grips[side] = Grip.PLAN
                fight.advance(overdue=True)


def wind_up(campaign: Campaign, state: State) -> bool:
    """Before a turn: finish by the plans and publish what the GM does not hold. True if any was."""
    rows = unpublished(campaign).filter(held=False).select_related("turn")
    if campaign.review_every_battle or not rows:
        return False
    armies = {army.serial: army for army in state.armies}
    fights = [Fight(campaign, row, armies) for row in rows]
    for fight in fights:
        if fight.under_way:
            fight.advance(overdue=True, to_the_end=True)
    closing.publish(campaign, fights, state)
    for fight in fights:
        _tell(fight, "battle-closed", 0, 1)
        tell_of_treasure(campaign, fight.meeting)
        settle_siege(fight, state.realm.sieges)
    return True


def overdue() -> QuerySet[Battle]:
    """The battles whose time for a choice is up."""
    now = timezone.now()
    going_on = Campaign.objects.filter(paused=False, ended=False, awaiting_since=None)
    running = Battle.objects.filter(stage__in=UNDER_WAY, held=False, campaign__in=going_on)
    return running.filter(Q(retry_at=None) | Q(retry_at__lte=now), due_at__lte=now)


@contextmanager
def _told(fight: Fight, act: Act | None = None) -> Iterator[Fight]:
    """Save the battle afterwards, and tell whoever it now waits for."""
    position, held, noticed = (fight.row.stage, fight.moment), fight.row.held, len(fight.notices)
    called, at_table = fight.progress.called, fight.at_table
    yield fight
    fight.save()
    if at_table:
        reconcile(fight.campaign, act.actor if act else "")
    elif fight.at_table:
        _tell(fight, "battle-tabled", 0, 1)
    if fight.row.stage == Battle.Stage.PUBLISHED:
        post_freed_officers(fight.campaign)
        _tell(fight, "battle-closed", 0, 1)
        tell_of_treasure(fight.campaign, fight.meeting)
        settle_siege(fight, SIEGES.load(fight.campaign))
        return
    if any(notice.code in TOLD_AT_ONCE for notice in fight.notices[noticed:]):
        _tell(fight, "battle-umpired", 0, 1)
    moved = (fight.row.stage, fight.moment) != position or fight.progress.called != called
    if not moved and fight.row.held == held:
        return
    if moved and fight.row.stage == Battle.Stage.REVIEW:
        _tell(fight, "battle-review", None)
    at_the_page = act.domain if act else None
    sides = [] if fight.row.held else fight.progress.waiting
    _tell(fight, "battle-waits", *(s for s in sides if fight.awaited(s) != at_the_page))


def _tell(fight: Fight, code: str, *sides: int | None) -> None:
    """Write to these sides, None being the GM. An earlier call to choose is taken back.

    Only the domain that commands a side is called to choose, and the GM if it has no player.
    Its allies hear of the rest.
    """
    campaign, key = fight.campaign, fight.row.key
    calls = Message.objects.filter(campaign=campaign, code="battle-waits", particulars__battle=key)
    if code in ("battle-waits", "battle-closed"):
        calls.update(withdrawn_in=campaign.era)
    domains = {domain.serial: domain for domain in campaign.domains.all()}
    readers: list[Domain | None] = [None for side in sides if side is None]
    for side in (side for side in sides if side is not None):
        party = fight.meeting.sides[side]
        told = (fight.awaited(side),) if code == "battle-waits" else party.domains
        readers += (domains[serial] for serial in told)
    if code == "battle-waits":
        played = set(campaign.seats.values_list("domain", flat=True))
        if any(domain and domain.pk not in played for domain in readers):
            readers.append(None)
    particulars = {"battle": key, "hex": fight.meeting.hex}
    inbox.send(inbox.message(campaign, to, code, **particulars) for to in readers)
