"""Going back to just before a turn. What is abandoned moves into the record of the rewind."""

from typing import Any

from django.utils import timezone

from armies.models import Report
from battles.clock import restart_time_limits
from battles.fight import Fight
from battles.models import Affray, Battle
from battles.store import unpublished
from campaign.locking import locked
from campaign.maps import drop_unused_maps
from campaign.models import Campaign, Rewind, Snapshot
from rulebook.refusal import Refusal
from sunset.notify import inbox
from sunset.notify.models import Message
from sunset.post import outbox
from sunset.turns import records, rows, snapshots
from sunset.turns.records import Fate
from tabletop.bridging import reconcile

NOTICE = "rewound"
MAX_REASON = 1000


def rewind(
    campaign_id: int, to: int, actor: str, reason: str = "", coming: int | None = None
) -> Rewind:
    """Given `coming`, only if that is still the coming turn."""
    with locked(campaign_id) as campaign:
        if coming not in (None, campaign.turn):
            raise Refusal("turn-closed", turn=coming, coming=campaign.turn)
        state = _state_before(campaign, to)
        record = campaign.rewinds.create(
            number=campaign.rewinds.count() + 1,
            to=to,
            last_turn=campaign.turn - 1,
            made_at=timezone.now(),
            actor=actor,
            reason=reason,
            abandoned=_abandoned(campaign, to),
        )
        _remember_shown_keys(campaign, to)
        _cut(campaign, to)
        snapshots.restore(campaign, state)
        _set_the_clock(campaign, state)
        campaign.save()
        drop_unused_maps(campaign)
        _restart_compromised_battles(campaign)
        reconcile(campaign, actor)
        restart_time_limits(campaign)
        told = {"turn": to, "deadline": campaign.deadline, "reason": reason}
        readers = [*campaign.live_domains, None]
        inbox.send(inbox.lasting(inbox.message(campaign, r, NOTICE, **told)) for r in readers)
        outbox.take_back(campaign, to)
        outbox.publish(campaign, NOTICE, **told)
        return record


def _state_before(campaign: Campaign, to: int) -> dict[str, Any]:
    played = list(campaign.turns.order_by("number").values_list("number", flat=True))
    if not played:
        raise Refusal("nothing-to-rewind")
    if to not in played:
        raise Refusal("turn-not-played", turn=to, first=played[0], last=played[-1])
    return dict(Snapshot.objects.get(turn__campaign=campaign, turn__number=to).state)


def _abandoned(campaign: Campaign, to: int) -> dict[str, list[rows.Row]]:
    """Whatever the rewind takes away or overwrites, as the rows of an archive."""
    versions = campaign.turns.filter(number__gte=to).values_list("map_version", flat=True)
    return {
        "campaign": rows.dump(records.CAMPAIGN, campaign),
        "maps": rows.dump(records.MAPS, campaign, version__in={campaign.map_version, *versions}),
        "reopened": rows.dump(records.BATTLES, campaign, turn__number__lt=to, closed_turn__gte=to),
        **{table.name: rows.dump(table, campaign) for table in records.tables(Fate.RESTORED)},
        **{t.name: rows.dump(t, campaign, **{t.since: to}) for t in records.tables(Fate.CUT)},
    }


def _cut(campaign: Campaign, to: int) -> None:
    for table in reversed(records.tables(Fate.CUT)):
        rows.rows_of(table, campaign, **{table.since: to}).delete()
    Report.ever.filter(reader__campaign=campaign, withdrawn_in__gte=to).update(withdrawn_in=None)
    Affray.ever.filter(campaign=campaign, withdrawn_in__gte=to).update(withdrawn_in=None)
    Message.ever.filter(campaign=campaign, withdrawn_in__gte=to).update(withdrawn_in=None)


def _remember_shown_keys(campaign: Campaign, to: int) -> None:
    shown = Battle.objects.filter(campaign=campaign, ending=Battle.Ending.FOUGHT).exclude(log=[])
    for key, attempt in shown.filter(closed_turn__gte=to).values_list("key", "attempt"):
        campaign.shown_attempts[key] = sorted({*campaign.shown_attempts.get(key, ()), attempt})


def _restart_compromised_battles(campaign: Campaign) -> None:
    """A battle with choices still to make cannot go on with dice that its players can foresee.

    One that is still deploying changes its key by itself, and one that is over keeps its dice.
    """
    for row in unpublished(campaign).filter(stage=Battle.Stage.FIGHTING).select_related("turn"):
        if row.attempt in campaign.shown_attempts.get(row.key, ()):
            fight = Fight(campaign, row)
            fight.start_over()
            fight.note("refought")
            fight.advance()
            fight.save()


def _set_the_clock(campaign: Campaign, state: dict[str, Any]) -> None:
    """The old deadline, if it is still ahead and on the schedule; else the next."""
    slot, deadline, spent = snapshots.clock_of(state)
    now, schedule = timezone.now(), campaign.schedule
    if deadline <= now or not schedule.has_slot(slot):
        slot = deadline = schedule.next_deadline(now)
        spent = None
    campaign.slot, campaign.deadline, campaign.spent_slot = slot, deadline, spent
    campaign.tries = campaign.failures = 0
    campaign.retry_at = campaign.awaiting_since = None
