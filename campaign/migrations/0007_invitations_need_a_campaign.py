from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0006_place_invitations")]
    operations = [
        migrations.AlterField(
            model_name="invitation",
            name="campaign",
            field=models.ForeignKey("campaign.campaign", models.CASCADE, related_name="invitations"),
        ),
    ]
