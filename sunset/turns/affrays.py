"""Changes to a fight on its own, under the campaign's lock and with the messages they call for."""

from collections.abc import Iterator
from contextlib import contextmanager

from battles import affrays
from battles.affrays import Opening
from battles.models import Affray
from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.models import Campaign, Domain
from rulebook import codec
from rulebook.forays.bout import Bout
from rulebook.refusal import Refusal
from rulebook.scouting import Favour, won_by_raid
from sunset.notify import inbox
from sunset.notify.models import Message
from sunset.post.outbox import FIGHT_CALL

_ENDINGS = ("fight-over", "raid-over")


def start_fight(act: Act, opening: Opening, stamp: str = "") -> str:
    """Gives its key. With a `stamp` that has been seen, nothing more is started."""
    with acting(act) as campaign:
        if stamp and (begun := Affray.objects.filter(campaign=campaign, stamp=stamp).first()):
            return begun.key
        row = affrays.add_affray(campaign, opening, stamp)
        bout = affrays.bout_of(row)
        bout.begin()
        affrays.save_bout(campaign, row, bout)
        record_edit(campaign, act.actor, "fight-started", name=row.name)
        if row.awaited is None:
            _end(campaign, row, bout, act)
        else:
            _tell(campaign, row, "fight-begun", *row.domains.exclude(serial=row.awaited))
            _call(campaign, row, act)
        return row.key


@contextmanager
def changing_fight(act: Act, key: str) -> Iterator[Bout]:
    """It is saved afterwards, and whoever it now waits for is called."""
    with acting(act) as campaign:
        row = affrays.open_affray(campaign, key)
        if row.awaited is None and act.domain is not None:
            raise Refusal("fight-is-over")
        bout, awaited, bonus = affrays.bout_of(row), row.awaited, row.bonus
        yield bout
        if codec.dump(bout.play) == row.play or (awaited is None and bout.waits_for is None):
            return
        affrays.save_bout(campaign, row, bout)
        if awaited is None:
            _reopen(campaign, row, bonus, act)
        if row.awaited != awaited or act.domain == awaited:
            _take_back(campaign, row, FIGHT_CALL)
        if row.awaited is None:
            _end(campaign, row, bout, act)
        elif row.awaited != awaited:
            _call(campaign, row, act)


def delete_fight(act: Act, key: str) -> None:
    """Its messages go with it, and a raid's bonus if that is still unused."""
    with acting(act) as campaign:
        row = affrays.open_affray(campaign, key)
        affrays.withdraw_affray(campaign, row)
        _take_back(campaign, row, "fight-begun", "fight-reopened", FIGHT_CALL, *_ENDINGS)
        _drop_bonus(campaign, row)
        record_edit(campaign, act.actor, "fight-deleted", name=row.name)
        _tell(campaign, row, "fight-deleted", *row.domains.all())


def _end(campaign: Campaign, row: Affray, bout: Bout, act: Act) -> None:
    end, raid = bout.fray.arena.end, affrays.raid_of(row)
    assert end
    winners = sorted({band.domain or 0 for band in bout.setup.bands if band.side == end.winner})
    gm = [None] if act.as_player else []
    _tell(campaign, row, "fight-over", *row.domains.all(), *gm, winners=winners)
    if raid is None:
        return
    raider = row.domains.get(serial=raid.raider)
    _tell(campaign, row, "raid-over", raider, enemy=raid.target, bonus=row.bonus)
    if row.bonus:
        won = won_by_raid(row.key, row.name, row.bonus, raid.raider, raid.target, campaign.day)
        _set_favours(campaign, [*_favours(campaign), won])
        record_edit(campaign, act.actor, "favour-given", after=won, name=row.name)


def _reopen(campaign: Campaign, row: Affray, bonus: int, act: Act) -> None:
    if bonus and not _drop_bonus(campaign, row):
        raise Refusal("raid-bonus-gone")
    _take_back(campaign, row, *_ENDINGS, "fight-reopened")
    record_edit(campaign, act.actor, "fight-reopened", name=row.name)
    _tell(campaign, row, "fight-reopened", *row.domains.all())


def _call(campaign: Campaign, row: Affray, act: Act) -> None:
    """The GM is called for fighters that have no player. Whoever has just acted is at the page."""
    played = campaign.live_domains.filter(serial=row.awaited or 0, seat__isnull=False).first()
    at_the_page = act.domain if act.as_player else None
    if (played.serial if played else None) != at_the_page:
        _tell(campaign, row, FIGHT_CALL, played)


def _tell(campaign: Campaign, row: Affray, code: str, *to: Domain | None, **more: object) -> None:
    told = {"fight": row.key, "name": row.name, **more}
    inbox.send(inbox.message(campaign, reader, code, **told) for reader in to)


def _take_back(campaign: Campaign, row: Affray, *codes: str) -> None:
    sent = Message.objects.filter(campaign=campaign, code__in=codes, particulars__fight=row.key)
    sent.update(withdrawn_in=campaign.era)


def _drop_bonus(campaign: Campaign, row: Affray) -> bool:
    """False if it was not there."""
    held = _favours(campaign)
    kept = [favour for favour in held if favour.raid != row.key]
    _set_favours(campaign, kept)
    return kept != held


def _favours(campaign: Campaign) -> list[Favour]:
    return codec.load(list[Favour], campaign.modifiers)


def _set_favours(campaign: Campaign, favours: list[Favour]) -> None:
    campaign.modifiers = codec.dump(favours)
    campaign.save(update_fields=["modifiers"])
