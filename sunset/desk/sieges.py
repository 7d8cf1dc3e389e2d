"""The GM overruling a siege, the damage to a stronghold, and who is inside it."""

from dataclasses import dataclass, replace
from fractions import Fraction

from armies.store import load_armies
from campaign.keeps import save_keeps
from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.models import Campaign
from campaign.treaties import load_treaties
from rulebook.hexes import Hex
from rulebook.realm import parties, siegecraft
from rulebook.realm.sieges import DEFENDING, Siege, relieved
from rulebook.realm.strongholds import Keep
from rulebook.refusal import Refusal
from rulebook.tables import Rules
from rulebook.terms import Quarters
from sunset.desk.armies import tell
from sunset.desk.bench import at_bench, edition_of
from sunset.turns.sieges import call_off, site_at, store_siege


@dataclass(frozen=True)
class Figures:
    """With no siege there is only the damage."""

    damage: int
    stores: int = 0
    line_feet: int = 0
    mine_work: int = 0


def figures_of(keep: Keep, siege: Siege | None, rules: Rules) -> Figures:
    if siege is None:
        return Figures(keep.works.damage)
    feet = siegecraft.line_feet(siege, rules)
    return Figures(keep.works.damage, siege.stores, feet, siege.mine_work)


def overrule(act: Act, place: Hex, edition: str, figures: Figures) -> None:
    """Each side is told only of a change to something that it can see."""
    with acting(act) as campaign:
        keep, siege = _as_seen(campaign, place, edition)
        rules, was = campaign.rules, figures_of(keep, siege, campaign.rules)
        if figures == was:
            return
        table = rules.siege.blockade
        if figures.line_feet % table.stretch_feet:
            raise Refusal("lines-in-stretches", feet=table.stretch_feet)
        now = replace(keep, works=replace(keep.works, damage=figures.damage))
        save_keeps(campaign, [keep], [now])
        here = [army for army in load_armies(campaign) if army.hex == place]
        in_sight = (figures.damage, figures.line_feet) != (was.damage, was.line_feet)
        readers = parties.defenders(keep, here) if in_sight or figures.stores != was.stores else []
        if siege:
            changed = replace(siege, stores=figures.stores, mine_work=figures.mine_work)
            if figures.line_feet != was.line_feet:
                work = Fraction(figures.line_feet // table.stretch_feet * table.stretch_gp)
                changed = replace(changed, line_work=work)
            store_siege(campaign, place, changed)
            if in_sight or figures.mine_work != was.mine_work:
                readers += siege.besiegers
        code = "siege-overruled"
        record_edit(campaign, act.actor, code, before=was, after=figures, name=keep.name)
        for domain in readers:
            tell(campaign, domain, code, name=keep.name, hex=place)


def end_siege(act: Act, place: Hex, edition: str) -> None:
    """The besiegers stay where they are, without their orders."""
    with at_bench(act) as bench:
        campaign = bench.campaign
        keep, siege = _as_seen(campaign, place, edition)
        if siege is None:
            raise Refusal("changed-meanwhile")
        here = [army for army in bench.armies.values() if army.hex == place]
        for army in parties.garrison(here):
            bench.require_free(army)
        call_off(campaign, place, parties.outside(here, siege.besiegers))
        record_edit(campaign, act.actor, "siege-called-off", name=keep.name)
        for domain in (*parties.defenders(keep, here), *siege.besiegers):
            tell(campaign, domain, "siege-called-off", name=keep.name, hex=place)


def quarter(act: Act, place: Hex, serial: int, quarters: Quarters) -> None:
    """Put an army of that hex inside or outside at once, whatever the blockade."""
    with at_bench(act) as bench:
        army, (keep, _siege) = bench.army(serial), site_at(bench.campaign, place)
        if keep is None or army.hex != place or army.quarters is Quarters.LAIR:
            raise Refusal("changed-meanwhile")
        welcome = parties.is_welcome(army.domain, keep, load_treaties(bench.campaign))
        if quarters is Quarters.GARRISON and not welcome:
            raise Refusal("changed-meanwhile")
        if quarters is not army.quarters:
            bench.require_free(army)
            moved = relieved(army, DEFENDING if army.tasks else ())
            bench.store(army, replace(moved, quarters=quarters))


def _as_seen(campaign: Campaign, place: Hex, edition: str) -> tuple[Keep, Siege | None]:
    keep, siege = site_at(campaign, place)
    if keep is None or edition_of([keep, siege]) != edition:
        raise Refusal("changed-meanwhile")
    return keep, siege
