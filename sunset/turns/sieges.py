"""Orders at a stronghold, and what a published battle changes there."""

from collections.abc import Collection
from dataclasses import replace

from armies.command import in_command
from armies.duties import give_duty
from armies.organisation import free_army
from armies.store import load_armies, save_armies
from battles.engagement import engaged_armies
from battles.fight import Fight
from battles.realm import SIEGES
from campaign.keeps import load_keeps, save_keeps
from campaign.locking import Act
from campaign.models import Campaign
from campaign.treaties import load_treaties
from rulebook.armies import Army, Order
from rulebook.hexes import Hex
from rulebook.realm import parties
from rulebook.realm.siege_orders import checked_tasks, is_inside
from rulebook.realm.sieges import BESIEGING, DEFENDING, Siege, relieved
from rulebook.realm.strongholds import Keep
from rulebook.refusal import Refusal
from rulebook.terms import Quarters, Task
from sunset.notify import inbox


def order_at_stronghold(act: Act, serial: int, place: Hex, tasks: Collection[Task]) -> Army:
    """It is judged only by what the domain knows: the turn finds out the rest."""
    with in_command(act) as command:
        campaign, army = command.campaign, command.army(serial)
        keep, siege = site_at(campaign, place)
        if keep is None or not (
            parties.can_find(army.domain, keep, siege) or is_inside(army, keep)
        ):
            raise Refusal("no-such-stronghold")
        treaties = load_treaties(campaign)
        if duty := checked_tasks(army, tasks, keep, siege, treaties, campaign.rules):
            return give_duty(command, army, place, duty)
        held = replace(army, order=Order(hold=True, given_turn=campaign.turn, note=army.order.note))
        command.save("hold", held, stance=army.stance)
        return held


def come_out(act: Act, serial: int) -> Army:
    """At once. Under siege the only way out is a sally, or a march while there is no blockade."""
    with in_command(act) as command:
        army = free_army(command, serial, engaged_armies)
        if army.quarters is not Quarters.GARRISON:
            return army
        if any(siege.hex == army.hex for siege in SIEGES.load(command.campaign)):
            raise Refusal("gates-besieged", army=army.name)
        out = replace(relieved(army, DEFENDING if army.tasks else ()), quarters=Quarters.FIELD)
        command.save("came-out", out)
        return out


def site_at(campaign: Campaign, place: Hex) -> tuple[Keep | None, Siege | None]:
    keep = next((each for each in load_keeps(campaign) if each.hex == place), None)
    return keep, next((each for each in SIEGES.load(campaign) if each.hex == place), None)


def store_siege(campaign: Campaign, place: Hex, siege: Siege | None) -> None:
    """In place of the one in that hex. The caller holds the campaign's lock."""
    kept = (siege if each.hex == place else each for each in SIEGES.load(campaign))
    SIEGES.store(campaign, [each for each in kept if each])


def call_off(campaign: Campaign, place: Hex, armies: Collection[Army]) -> None:
    """End the siege, and the orders of those of these armies that were pressing it."""
    store_siege(campaign, place, None)
    pairs = ((army, relieved(army, BESIEGING)) for army in armies if army.tasks)
    save_armies(campaign, [now for was, now in pairs if now != was])


def settle_siege(fight: Fight, sieges: Collection[Siege]) -> None:
    """For a battle that has just been published, however it ended."""
    campaign, meeting, place = fight.campaign, fight.meeting, fight.meeting.hex
    if not meeting.walls and all(siege.hex != place for siege in sieges):
        return
    keep, was = site_at(campaign, place)
    if keep is None:
        return
    here = [army for army in load_armies(campaign) if army.hex == place]
    readers = [*parties.defenders(keep, here), *(was.besiegers if was else ())]
    told: dict[str, object] = {"name": keep.name, "hex": place}
    captor = meeting.sides[0].domain
    if meeting.walls and (fight.row.result or {}).get("winner") == captor:
        save_keeps(campaign, [keep], [parties.taken(keep, captor)])
        call_off(campaign, place, here)
        told |= {"domain": captor, "enemy": keep.domain}
        _tell(campaign, [*readers, *meeting.domains, None], "stronghold-stormed", told)
    elif was:
        now = parties.standing(was, keep, here, load_treaties(campaign), campaign.rules)
        if now != was:
            store_siege(campaign, place, now)
        if now is None:
            _tell(campaign, readers, "siege-ended", told)
        elif was.blockaded and not now.blockaded:
            _tell(campaign, readers, "blockade-lapsed", told)


def _tell(
    campaign: Campaign, readers: Collection[int | None], code: str, told: dict[str, object]
) -> None:
    """None is the GM."""
    to = [*(d for d in campaign.live_domains if d.serial in readers), *[None] * (None in readers)]
    inbox.send(inbox.message(campaign, each, code, **told) for each in to)
