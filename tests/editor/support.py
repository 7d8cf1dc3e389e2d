"""Calling the GM's editor, and reading what it leaves."""

from armies.store import load_armies, load_wounded
from rulebook.armies import SERIALS_PER_DOMAIN
from rulebook.roles import check_roles
from sunset.desk.bench import Seen, edition_of
from sunset.desk.officers import prisoners
from tests.support import stored_army
from tests.web.reading import send

FOOT, HORSE, BOWS = "human-light-infantry", "human-light-cavalry", "human-bowman"
STALE = "this has changed since the page was opened"


def seen(campaign, name):
    army = stored_army(campaign, name)
    return Seen(army.serial, edition_of(army))


def domain_key(campaign, name):
    return campaign.key("domain", campaign.domains.get(name=name).serial)


def key_of(campaign, part):
    return campaign.key(type(part).__name__.lower(), part.serial)


def page_of(gm, route, army, part=None):
    return gm.get(route, gm.key(army), *[key_of(gm.campaign, part)] if part else [])


def save(page, **changes):
    return send(page, save="", **changes)


def latest_changes(gm, count=1):
    """The before and after of the log's newest entries."""
    return [row for edit in gm.get("changes").context["edits"][:count] for row in edit.changes]


def check_sound(campaign):
    """What the engine takes for granted."""
    rules, armies, wounded = campaign.rules, load_armies(campaign), load_wounded(campaign)
    last = dict(campaign.live_domains.values_list("serial", "last_serial"))
    owned = [(each.owner, each.officer.serial) for each in prisoners(campaign)]
    owned += [(each.domain, each.spare_serial) for each in wounded]
    for army in armies:
        check_roles([division.roles for division in army.divisions], rules)
        assert army.divisions and all(division.units for division in army.divisions)
        assert all(0 < unit.men <= rules.full_unit(unit.type) for unit in army.units)
        assert len({d.commander.serial for d in army.divisions}) == len(army.divisions)
        assert {post for post, _zone in army.plan.posts} <= {d.serial for d in army.divisions}
        parts = (army, *army.divisions, *army.units, *army.officers)
        owned += [(army.domain, part.serial) for part in parts]
    assert len({serial for _domain, serial in owned}) == len(owned)
    owned += [(each.domain, each.unit.serial) for each in wounded]
    assert all(domain * SERIALS_PER_DOMAIN < serial <= last[domain] for domain, serial in owned)
    kinds = {unit.serial: unit.type for army in armies for unit in army.units}
    assert all(kinds.get(each.unit.serial, each.unit.type) == each.unit.type for each in wounded)
