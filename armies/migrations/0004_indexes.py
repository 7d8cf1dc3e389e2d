from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('armies', '0003_reports_by_number'),
        ('campaign', '0010_diplomacy'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='report',
            index=models.Index(fields=['reader', 'turn'], name='armies_repo_reader__063f1a_idx'),
        ),
    ]
