from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaign', '0010_diplomacy'),
    ]

    operations = [
        migrations.AddField(
            model_name='campaign',
            name='tries',
            field=models.PositiveSmallIntegerField(default=0),
        ),
    ]
