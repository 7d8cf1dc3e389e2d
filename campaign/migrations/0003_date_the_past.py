"""Gives each played turn its rules and map, and dates reports and messages for a rewind."""

from typing import Any

from django.db import migrations


def date_the_past(apps: Any, schema_editor: Any) -> None:
    Report, Message = apps.get_model("armies", "Report"), apps.get_model("notify", "Message")
    Snapshot, Edit = apps.get_model("campaign", "Snapshot"), apps.get_model("campaign", "Edit")
    for campaign in apps.get_model("campaign", "Campaign").objects.all():
        campaign.maps.update(version=campaign.map_version)
        campaign.turns.update(
            preset=campaign.preset, scale=campaign.scale, map_version=campaign.map_version
        )
        messages = Message.objects.filter(campaign=campaign)
        messages.update(era=campaign.first_week - 1)
        reports = Report.objects.filter(reader__campaign=campaign)
        for turn in campaign.turns.order_by("number"):
            messages.filter(sent_at__gte=turn.played_at).update(era=turn.number)
            reports.filter(turn=turn).update(number=turn.number, era=turn.number)
            # A battle that was still open before this turn brought its reports no earlier.
            for snapshot in Snapshot.objects.filter(turn=turn):
                still_open = [battle["key"] for battle in snapshot.state["open_battles"]]
                reports.filter(battle__in=still_open).update(era=turn.number)
    announced = ("rescheduled", "extended", "paused", "resumed")
    Edit.objects.filter(code__in=announced).update(public=True)


class Migration(migrations.Migration):
    dependencies = [("campaign", "0002_desk"), ("armies", "0002_desk"), ("notify", "0002_desk")]

    operations = [migrations.RunPython(date_the_past)]
