import campaign.models.bases
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaign', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Rewind',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('to', models.PositiveIntegerField()),
                ('last_turn', models.PositiveIntegerField()),
                ('made_at', models.DateTimeField()),
                ('actor', models.CharField(max_length=80)),
                ('reason', models.TextField(blank=True)),
                ('abandoned', models.JSONField()),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Upload',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=10)),
                ('token', models.CharField(default=campaign.models.bases.random_token, max_length=64)),
                ('name', models.CharField(max_length=255)),
                ('content', models.BinaryField()),
                ('made_at', models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.AddField(
            model_name='campaign',
            name='approve_turns',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='campaign',
            name='awaiting_since',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='campaign',
            name='ended',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='campaign',
            name='modifiers',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='campaign',
            name='opened',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='campaign',
            name='planted',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='campaign',
            name='rule_changes',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='campaign',
            name='setting_up',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='campaign',
            name='shown_attempts',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='campaign',
            name='weather',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='domain',
            name='removed',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='edit',
            name='after',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='edit',
            name='before',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='edit',
            name='public',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='map',
            name='version',
            field=models.CharField(default='', max_length=64),
        ),
        migrations.AddField(
            model_name='turn',
            name='map_version',
            field=models.CharField(default='', max_length=64),
        ),
        migrations.AddField(
            model_name='turn',
            name='preset',
            field=models.CharField(default='sunset-lands', max_length=20),
        ),
        migrations.AddField(
            model_name='turn',
            name='rule_changes',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='turn',
            name='scale',
            field=models.CharField(default='platoon', max_length=20),
        ),
        migrations.AlterField(
            model_name='campaign',
            name='map_version',
            field=models.CharField(default='', max_length=64),
        ),
        migrations.AlterField(
            model_name='campaign',
            name='preset',
            field=models.CharField(default='sunset-lands', max_length=20),
        ),
        migrations.AlterField(
            model_name='campaign',
            name='scale',
            field=models.CharField(default='platoon', max_length=20),
        ),
        migrations.AlterField(
            model_name='map',
            name='campaign',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='maps', to='campaign.campaign'),
        ),
        migrations.AlterField(
            model_name='note',
            name='author',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddConstraint(
            model_name='map',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('version'), name='one_map_a_version'),
        ),
        migrations.AddConstraint(
            model_name='note',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('column'), models.F('row'), condition=models.Q(('author', None)), name='one_gm_note_a_hex'),
        ),
        migrations.AddField(
            model_name='rewind',
            name='campaign',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rewinds', to='campaign.campaign'),
        ),
        migrations.AddField(
            model_name='upload',
            name='campaign',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaign.campaign'),
        ),
        migrations.AddConstraint(
            model_name='rewind',
            constraint=models.UniqueConstraint(models.F('campaign'), models.F('number'), name='one_rewind_a_number'),
        ),
    ]
