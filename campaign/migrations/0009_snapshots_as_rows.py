"""Snapshots of version 1 become version 2, whose rows are those of an archive.

Nothing could change strongholds, the weather or the rules under version 1, so those of today
are those of every earlier turn.
"""

from typing import Any

from django.db import migrations

ARMY = (
    *("serial", "domain", "name", "stance", "limit_waived"),
    *("leader", "divisions", "staff", "order", "condition", "plan"),
)


def upgrade(apps: Any, schema_editor: Any) -> None:
    snapshots = apps.get_model("campaign", "Snapshot").objects
    for pk in list(snapshots.filter(version=1).values_list("pk", flat=True)):
        snapshot = snapshots.get(pk=pk)
        snapshot.state = _upgraded(apps, snapshot.turn.campaign, snapshot.state)
        snapshot.version = 2
        snapshot.save()


def _upgraded(apps: Any, campaign: Any, old: dict[str, Any]) -> dict[str, Any]:
    holds = apps.get_model("campaign", "Stronghold").objects.filter(domain__campaign=campaign)
    battles = apps.get_model("battles", "Battle").objects.filter(campaign=campaign)
    turns = dict(battles.values_list("key", "turn__number"))
    return {
        "campaign": {
            **{name: value for name, value in old["campaign"].items() if name != "pace"},
            **{"rule_changes": {}, "weather": [], "modifiers": [], "planted": []},
            **{"ended": False, "opened": False},
        },
        "clock": {name: old[name] for name in ("slot", "deadline", "spent_slot")},
        "domains": [{**domain, "removed": False} for domain in old["domains"]],
        "strongholds": [
            {
                "domain": hold.domain.serial,
                **{n: getattr(hold, n) for n in ("column", "row", "name", "value", "hidden")},
            }
            for hold in holds.order_by("pk")
        ],
        "armies": [
            {"column": army["hex"][0], "row": army["hex"][1], **{n: army[n] for n in ARMY}}
            for army in old["armies"]
        ],
        "wounded": [
            {"domain": each["domain"], "unit": each["unit"]["serial"], "record": each}
            for each in old["wounded"]
        ],
        "captives": [
            {
                "owner": each["owner__serial"],
                "captor": each["captor__serial"],
                "serial": each["officer"]["serial"],
                **{name: each[name] for name in ("officer", "ransom", "exchange")},
            }
            for each in old["captives"]
        ],
        "open_battles": [
            {
                **{name: value for name, value in battle.items() if name != "due_at"},
                "turn": turns[battle["key"]],
                "domains": sorted(side["domain"] for side in battle["meeting"]["sides"]),
                **{"ending": "", "result": None, "closed_turn": None},
            }
            for battle in old["open_battles"]
        ],
    }


class Migration(migrations.Migration):
    dependencies = [("campaign", "0008_underlay"), ("battles", "0001_initial")]

    operations = [migrations.RunPython(upgrade)]
