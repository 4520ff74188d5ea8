import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("eavesdrop", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="DiscordOptOut",
            fields=[
                ("member_id", models.BigIntegerField(primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="DiscordChannel",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        help_text="In Discord, turn on Developer Mode, then choose Copy Channel ID in the channel's menu.",
                        primary_key=True,
                        serialize=False,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="channel ID",
                    ),
                ),
                (
                    "title",
                    models.CharField(
                        blank=True, editable=False, max_length=210, verbose_name="name on Discord"
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        choices=[("ja", "日本語"), ("en", "English")],
                        default="ja",
                        max_length=5,
                        verbose_name="language of its notices",
                    ),
                ),
                ("announced_at", models.DateTimeField(editable=False, null=True, verbose_name="announced")),
                ("announced_host", models.CharField(blank=True, editable=False, max_length=255)),
                (
                    "trouble",
                    models.CharField(
                        blank=True,
                        choices=[
                            (
                                "unseen",
                                "The bot cannot see this channel. Check the ID, and invite the bot to the server.",
                            ),
                            ("forbidden", "The bot may not send messages in this channel."),
                        ],
                        editable=False,
                        max_length=10,
                        verbose_name="trouble",
                    ),
                ),
                (
                    "listener",
                    models.OneToOneField(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="discord_channel",
                        to="eavesdrop.listener",
                    ),
                ),
            ],
            options={
                "verbose_name": "Discord channel",
                "verbose_name_plural": "Discord channels",
            },
        ),
        migrations.CreateModel(
            name="DiscordMessage",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("member_id", models.BigIntegerField(null=True)),
                ("author", models.CharField(max_length=80)),
                ("text", models.TextField()),
                ("at", models.DateTimeField()),
                ("reply_to", models.BigIntegerField(null=True)),
                (
                    "channel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="eavesdrop.discordchannel",
                    ),
                ),
            ],
        ),
    ]
