from decimal import Decimal

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import agents.strategies.catalogue


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Budget",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "dollars",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("5"),
                        help_text="Counts only models whose price is known. 0 stops every call.",
                        max_digits=10,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="dollars a day",
                    ),
                ),
                (
                    "tokens",
                    models.PositiveBigIntegerField(
                        default=2000000,
                        help_text="Prompts and replies together.",
                        verbose_name="tokens a day",
                    ),
                ),
                (
                    "player_percent",
                    models.PositiveSmallIntegerField(
                        default=20,
                        help_text="The most of either limit that one account's matches and prompt agents may use.",
                        validators=[django.core.validators.MaxValueValidator(100)],
                        verbose_name="one player's part, in percent",
                    ),
                ),
            ],
            options={
                "verbose_name": "daily budget",
                "verbose_name_plural": "daily budget",
            },
        ),
        migrations.CreateModel(
            name="Lease",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="lease",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                ("token", models.UUIDField()),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="ModelPrice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "model",
                    models.CharField(
                        help_text="Spelled as in the agent or in GLEE_MODEL. It replaces litellm's price.",
                        max_length=200,
                        unique=True,
                    ),
                ),
                (
                    "prompt_price",
                    models.DecimalField(
                        decimal_places=4,
                        max_digits=10,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="dollars per million prompt tokens",
                    ),
                ),
                (
                    "completion_price",
                    models.DecimalField(
                        decimal_places=4,
                        max_digits=10,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="dollars per million reply tokens",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OutsideAgent",
            fields=[
                (
                    "player_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="games.player",
                    ),
                ),
                ("key_hash", models.CharField(editable=False, max_length=64, unique=True)),
                (
                    "key_hint",
                    models.CharField(editable=False, max_length=4, verbose_name="key ends with"),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
            bases=("games.player",),
        ),
        migrations.CreateModel(
            name="PoolAgent",
            fields=[
                (
                    "player_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="games.player",
                    ),
                ),
                (
                    "strategy",
                    models.CharField(
                        choices=agents.strategies.catalogue.strategy_choices,
                        default="llm",
                        max_length=30,
                    ),
                ),
                (
                    "model",
                    models.CharField(
                        blank=True,
                        help_text="A litellm name, such as openai/gpt-4o-mini. Empty: the site's GLEE_MODEL.",
                        max_length=200,
                    ),
                ),
                (
                    "api_base",
                    models.CharField(
                        blank=True,
                        help_text="For a local server. It is sent no key. Empty: the provider's own address.",
                        max_length=300,
                        verbose_name="model address",
                    ),
                ),
                (
                    "warmth",
                    models.CharField(
                        blank=True,
                        choices=[("low", "Low"), ("medium", "Medium"), ("high", "High")],
                        help_text="How friendly. Empty: left unsaid.",
                        max_length=10,
                    ),
                ),
                (
                    "dominance",
                    models.CharField(
                        blank=True,
                        choices=[("low", "Low"), ("medium", "Medium"), ("high", "High")],
                        help_text="How forceful. Empty: left unsaid.",
                        max_length=10,
                    ),
                ),
                ("tactics", models.JSONField(blank=True, default=list)),
                (
                    "prompt",
                    models.TextField(
                        blank=True,
                        help_text="Its character and tactics. The rules and the reply format are added for you.",
                        max_length=8000,
                    ),
                ),
                (
                    "temperature",
                    models.FloatField(
                        blank=True,
                        help_text="Empty: the model's own default.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2),
                        ],
                    ),
                ),
                (
                    "max_tokens",
                    models.PositiveIntegerField(
                        default=2000,
                        help_text="A reasoning model's thinking counts too.",
                        validators=[
                            django.core.validators.MinValueValidator(16),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="longest reply, in tokens",
                    ),
                ),
                (
                    "daily_dollars",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        help_text="Empty: only the site's budget limits it. 0 stops every call.",
                        max_digits=10,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="dollars a day",
                    ),
                ),
                (
                    "daily_tokens",
                    models.PositiveBigIntegerField(
                        blank=True,
                        help_text="Empty: only the site's budget limits it.",
                        null=True,
                        verbose_name="tokens a day",
                    ),
                ),
                ("is_builtin", models.BooleanField(default=False, editable=False)),
                (
                    "is_entered",
                    models.BooleanField(
                        default=False, editable=False, verbose_name="entered by a user"
                    ),
                ),
                (
                    "hold",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("day_budget", "the site's model budget for today is spent"),
                            ("agent_budget", "the agent's own budget for today is spent"),
                            ("owner_budget", "its owner's part of today's model budget is spent"),
                            ("provider", "its model's provider is failing"),
                            ("entry_closed", "the site is closed to prompt agents"),
                            ("owner_gone", "its owner's account is closed"),
                        ],
                        editable=False,
                        max_length=20,
                    ),
                ),
                ("last_asked", models.JSONField(default=dict, editable=False)),
            ],
            options={
                "ordering": ["pk"],
            },
            bases=("games.player",),
        ),
        migrations.CreateModel(
            name="PromptEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "is_open",
                    models.BooleanField(
                        default=False,
                        help_text="They play on GLEE_MODEL, at the site's expense and within the daily budget. Off: those already entered start no matches.",
                        verbose_name="users may enter prompt agents",
                    ),
                ),
            ],
            options={
                "verbose_name": "prompt agent entry",
                "verbose_name_plural": "prompt agent entry",
            },
        ),
        migrations.CreateModel(
            name="Provider",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(editable=False, max_length=300, unique=True)),
                (
                    "most_calls",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Further calls wait for a place. Empty: no limit.",
                        null=True,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="most calls at once",
                    ),
                ),
                (
                    "failures",
                    models.PositiveIntegerField(
                        default=0, editable=False, verbose_name="failures in a row"
                    ),
                ),
                ("last_error", models.TextField(blank=True, editable=False)),
                ("last_error_at", models.DateTimeField(editable=False, null=True)),
                ("failing_since", models.DateTimeField(editable=False, null=True)),
                (
                    "probe_at",
                    models.DateTimeField(editable=False, null=True, verbose_name="next probe"),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("party", models.CharField(max_length=30)),
                ("dollars", models.DecimalField(decimal_places=8, max_digits=18)),
                ("tokens", models.PositiveBigIntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("day", "party"), name="one_tally_a_party")
                ],
            },
        ),
        migrations.CreateModel(
            name="ModelCall",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("purpose", models.CharField(max_length=20)),
                ("model", models.CharField(max_length=200)),
                ("prompt", models.JSONField()),
                ("reply", models.TextField(blank=True)),
                ("reasoning", models.TextField(blank=True)),
                ("error", models.TextField(blank=True)),
                ("prompt_tokens", models.PositiveBigIntegerField()),
                ("completion_tokens", models.PositiveBigIntegerField()),
                ("cost", models.DecimalField(decimal_places=8, max_digits=18, null=True)),
                ("seconds", models.FloatField(null=True)),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("in_flight_until", models.DateTimeField(null=True)),
                (
                    "is_tallied",
                    models.BooleanField(db_default=False, default=False, editable=False),
                ),
                (
                    "charged_to",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="calls",
                        to="games.seat",
                    ),
                ),
                (
                    "agent",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="calls",
                        to="agents.poolagent",
                    ),
                ),
                (
                    "provider",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="calls",
                        to="agents.provider",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("in_flight_until__isnull", False)),
                        fields=["provider", "in_flight_until"],
                        name="call_in_flight",
                    ),
                    models.Index(
                        condition=models.Q(("is_tallied", False)),
                        fields=["created_at"],
                        name="call_untallied",
                    ),
                ],
            },
        ),
    ]
