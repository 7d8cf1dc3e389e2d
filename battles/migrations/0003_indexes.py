from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('battles', '0002_tries'),
        ('campaign', '0011_tries'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='battle',
            index=models.Index(fields=['campaign', 'closed_turn'], name='battles_bat_campaig_828c75_idx'),
        ),
    ]
