from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('armies', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='report',
            name='era',
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='report',
            name='number',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='report',
            name='withdrawn_in',
            field=models.PositiveIntegerField(null=True),
        ),
    ]
