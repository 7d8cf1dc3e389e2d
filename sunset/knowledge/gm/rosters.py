"""What importing a roster would do, in words."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.armies import Army, Division
from rulebook.tables import Rules
from sunset.desk.rosters import Entry, RosterPlan
from sunset.exchange.roster_words import distinct
from sunset.words import terms

_MOST_NOTES = 20


@dataclass(frozen=True)
class Fact:
    label: str
    before: str
    after: str


@dataclass(frozen=True)
class ArmyPreview:
    name: str
    status: str
    hex: str
    men: int
    facts: list[Fact]
    """What differs. For a new army that is everything."""


@dataclass(frozen=True)
class DomainPreview:
    name: str
    colour: str
    new: bool
    armies: list[ArmyPreview]


@dataclass(frozen=True)
class Preview:
    domains: list[DomainPreview]
    counts: dict[str, int]
    new_domains: str
    left_alone: int
    notes: list[str]
    fingerprint: str


def preview(plan: RosterPlan) -> Preview:
    domains = [
        DomainPreview(
            share.domain.name,
            share.domain.colour,
            share.domain.pk is None,
            [_army(entry, plan) for entry in sorted(share.entries, key=_is_unchanged)],
        )
        for share in plan.shares.values()
    ]
    return Preview(
        domains,
        _counts(plan),
        terms.quoted(plan.new_domains),
        len(plan.others),
        plan.notes[:_MOST_NOTES] + ["…"] * (len(plan.notes) > _MOST_NOTES),
        plan.fingerprint,
    )


def tally(plan: RosterPlan) -> str:
    done = _(
        "The roster is imported. Armies: %(new)s new, %(changed)s changed, "
        "%(unchanged)s unchanged. New domains: %(domains)s."
    )
    return done % {**_counts(plan), "domains": len(plan.new_domains)}


def _counts(plan: RosterPlan) -> dict[str, int]:
    return {status: plan.count(status) for status in ("new", "changed", "unchanged")}


def _is_unchanged(entry: Entry) -> bool:
    return entry.before == entry.after


def _army(entry: Entry, plan: RosterPlan) -> ArmyPreview:
    army, facts = entry.after, []
    if entry.before != army:
        was, now = _facts(entry.before, plan) if entry.before else {}, _facts(army, plan)
        for key in now | was:
            if was.get(key) != now.get(key) and (was or key not in ("hex", "men")):
                label, before = was.get(key, ("", ""))
                facts.append(Fact(label or now[key][0], before, now.get(key, ("", ""))[1]))
    return ArmyPreview(army.name, entry.status, plan.land.name(army.hex), army.men, facts)


def _facts(army: Army, plan: RosterPlan) -> dict[str, tuple[str, str]]:
    facts = {
        "hex": (_("Hex"), plan.land.name(army.hex)),
        "men": (_("Men"), str(army.men)),
        "stance": (_("Stance"), terms.term(army.stance, "stance")),
    }
    if army.order.route:
        facts["route"] = _("Destination"), plan.land.name(army.order.route[-1])
    for label, division in zip(
        distinct(d.name for d in army.divisions), army.divisions, strict=True
    ):
        post = " · ".join(filter(None, (division.commander.name, terms.roles(division.roles))))
        facts[f"division {label}"] = label, f"{post}\n{_troops(division, plan.rules)}"
    return facts


def _troops(division: Division, rules: Rules) -> str:
    alike = Counter((unit.type, unit.men) for unit in division.units)
    return "\n".join(
        f"{terms.troop_name(rules.troops[kind])}:\xa0{f'{count} × ' * (count > 1)}{men}"
        for (kind, men), count in alike.items()
    )
