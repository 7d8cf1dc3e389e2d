from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def place(apps: Any, schema_editor: Any) -> None:
    domains = apps.get_model("campaign", "Domain").objects.filter(pk=OuterRef("domain"))
    invitations = apps.get_model("campaign", "Invitation").objects
    invitations.update(campaign=Subquery(domains.values("campaign")[:1]))


class Migration(migrations.Migration):
    dependencies = [("campaign", "0005_seats")]
    operations = [migrations.RunPython(place, migrations.RunPython.noop)]
