from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("armies", "0002_desk"), ("campaign", "0003_date_the_past")]

    operations = [
        migrations.RemoveField("report", "turn"),
        migrations.RenameField("report", "number", "turn"),
        migrations.AlterField("report", "turn", models.PositiveIntegerField()),
    ]
