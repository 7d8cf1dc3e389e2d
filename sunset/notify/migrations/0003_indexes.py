from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaign', '0010_diplomacy'),
        ('notify', '0002_desk'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name='message',
            index=models.Index(fields=['campaign', 'domain'], name='notify_mess_campaig_c7c01d_idx'),
        ),
        migrations.AddIndex(
            model_name='message',
            index=models.Index(fields=['campaign', 'code'], name='notify_mess_campaig_5f2a7e_idx'),
        ),
    ]
