import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.players
import games.models.waiting
import games.rules.registry


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Lock",
            fields=[
                ("name", models.CharField(max_length=100, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, unique=True, verbose_name="id"
                    ),
                ),
                (
                    "game",
                    models.CharField(choices=games.rules.registry.game_choices, max_length=30),
                ),
                ("rules_version", models.PositiveSmallIntegerField()),
                ("config", models.JSONField()),
                ("seed", models.BigIntegerField()),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("quick", "friendly, one press"),
                            ("custom", "friendly, hand-picked"),
                            ("invitation", "friendly, by link"),
                            ("queue", "ranked queue"),
                            ("practice", "an outside agent's practice"),
                            ("tournament", "a tournament"),
                            ("report_card", "an agent's report card"),
                            ("trial", "an admin's trial"),
                            ("study", "a study"),
                            ("class", "a class"),
                            ("retry", "another try from an earlier turn"),
                            ("skills", "the skills path"),
                            ("import", "imported"),
                        ],
                        max_length=12,
                    ),
                ),
                ("chosen", models.JSONField(default=dict)),
                ("turn_seconds", models.PositiveIntegerField()),
                ("message_length", models.PositiveSmallIntegerField(default=2000)),
                ("aids", models.JSONField(default=list)),
                ("is_rated", models.BooleanField(default=False)),
                ("hides_identity", models.BooleanField(default=False)),
                (
                    "is_private",
                    models.BooleanField(default=False, help_text="Kept from all but its host."),
                ),
                (
                    "share_token",
                    models.CharField(editable=False, max_length=32, null=True, unique=True),
                ),
                ("external_id", models.CharField(blank=True, max_length=100)),
                ("recorded_origin", models.CharField(blank=True, max_length=12)),
                ("snapshot", models.TextField()),
                ("entry_count", models.PositiveIntegerField(default=0)),
                ("step_count", models.PositiveIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "under way"),
                            ("completed", "completed"),
                            ("no_deal", "no deal"),
                        ],
                        default="active",
                        max_length=10,
                    ),
                ),
                ("ending", models.CharField(blank=True, max_length=12)),
                ("result", models.JSONField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("paused_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                ("finish_number", models.PositiveBigIntegerField(null=True)),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("beat_at", models.DateTimeField()),
                ("resumed_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="RankedPlay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "turn_seconds",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Empty: GLEE_TURN_SECONDS.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(86400),
                        ],
                    ),
                ),
                (
                    "illegal_attempts",
                    models.PositiveSmallIntegerField(
                        default=5,
                        help_text="An outside agent's last illegal attempt at one move ends the game.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "message_length",
                    models.PositiveSmallIntegerField(
                        default=2000,
                        validators=[
                            django.core.validators.MinValueValidator(100),
                            django.core.validators.MaxValueValidator(2000),
                        ],
                    ),
                ),
                (
                    "hidden_share",
                    models.FloatField(
                        default=0.5,
                        help_text="The share of matches in which the opponent is hidden.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1),
                        ],
                    ),
                ),
                (
                    "person_wait_seconds",
                    models.PositiveSmallIntegerField(
                        default=5,
                        help_text="The longest wait for a player who may come, before a pool agent sits down.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(600),
                        ],
                    ),
                ),
                (
                    "agent_wait_seconds",
                    models.PositiveSmallIntegerField(
                        default=18,
                        help_text="The same for an outside agent. glee-sdk queues every 15 seconds.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(600),
                        ],
                    ),
                ),
                (
                    "agents_per_account",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "requests_per_minute",
                    models.PositiveIntegerField(
                        default=6000,
                        help_text="For each outside agent.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "timeouts_before_cooldown",
                    models.PositiveSmallIntegerField(
                        default=3,
                        help_text="Ranked games lost on time in a row.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "cooldown_minutes",
                    models.PositiveSmallIntegerField(
                        default=30,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10080),
                        ],
                    ),
                ),
            ],
            options={
                "verbose_name": "ranked play",
                "verbose_name_plural": "ranked play",
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("role", models.CharField(max_length=10)),
                ("agent_version", models.JSONField(default=dict)),
                ("is_open", models.BooleanField(default=True)),
                ("shown_name", models.CharField(blank=True, max_length=40)),
                ("shown_label", models.CharField(blank=True, max_length=40)),
                ("host_page", models.CharField(blank=True, max_length=200)),
                ("is_sealed", models.BooleanField(default=False)),
                ("turn", models.PositiveIntegerField(default=1)),
                ("deadline", models.DateTimeField(null=True)),
                ("is_prompted", models.BooleanField(default=False)),
                ("unanswered", models.PositiveIntegerField(null=True)),
                ("owed_since", models.DateTimeField(null=True)),
                ("lines_said", models.PositiveIntegerField(default=0)),
                (
                    "guess",
                    models.CharField(
                        blank=True,
                        choices=[("human", "Human"), ("ai", "AI"), ("skipped", "Skipped")],
                        max_length=10,
                    ),
                ),
                ("forfeited", models.BooleanField(default=False)),
                ("payoff", models.FloatField(null=True)),
                ("self_gain", models.FloatField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("slug", models.SlugField(unique=True)),
                ("opens_at", models.DateTimeField()),
                ("closes_at", models.DateTimeField()),
                (
                    "games",
                    models.JSONField(
                        blank=True, default=list, help_text="None chosen: every ranked game."
                    ),
                ),
                (
                    "turn_seconds",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Empty: as in ranked play.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(86400),
                        ],
                    ),
                ),
                (
                    "most_games",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Empty: no limit.",
                        null=True,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="most matches a player, in each game",
                    ),
                ),
                (
                    "gates_play",
                    models.BooleanField(
                        default=True,
                        help_text="Untick this after the close to open ranked play again. The board is kept.",
                        verbose_name="keeps ranked play shut outside its dates",
                    ),
                ),
                ("final_board", models.JSONField(editable=False, null=True)),
            ],
            options={
                "ordering": ["-opens_at"],
            },
        ),
        migrations.CreateModel(
            name="Yardstick",
            fields=[
                ("key", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("payoffs", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("human", "person"),
                            ("pool", "pool agent"),
                            ("outside", "outside agent"),
                        ],
                        editable=False,
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(max_length=150)),
                (
                    "slug",
                    models.SlugField(
                        help_text="The agent's name in links, exports and the API.",
                        null=True,
                        unique=True,
                    ),
                ),
                (
                    "pseudonym",
                    models.CharField(
                        default=games.models.players.new_pseudonym,
                        editable=False,
                        max_length=99,
                        unique=True,
                    ),
                ),
                ("label", models.CharField(editable=False, max_length=40)),
                (
                    "description",
                    models.CharField(blank=True, help_text="Shown to players.", max_length=200),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Off: no new matches. Those under way are finished.",
                        verbose_name="switched on",
                    ),
                ),
                ("is_ready", models.BooleanField(default=True, editable=False)),
                ("is_banned", models.BooleanField(db_default=False, default=False, editable=False)),
                (
                    "weight",
                    models.PositiveSmallIntegerField(
                        default=10,
                        help_text="How often it is drawn, relative to the others. 0: only when picked by name.",
                    ),
                ),
                (
                    "games",
                    models.JSONField(
                        blank=True, default=list, help_text="None chosen: every game."
                    ),
                ),
                ("version", models.JSONField(default=dict, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "user",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="players",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=games.models.waiting.new_token, max_length=32, unique=True
                    ),
                ),
                ("game", models.CharField(max_length=30)),
                ("chosen", models.JSONField(default=dict)),
                ("role", models.CharField(blank=True, max_length=10)),
                ("turn_seconds", models.PositiveIntegerField()),
                ("places", models.PositiveSmallIntegerField(default=1)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "rematch_of",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="games.player",
                    ),
                ),
                ("joined", models.ManyToManyField(related_name="+", to="games.player")),
            ],
        ),
        migrations.CreateModel(
            name="Scenario",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=30)),
                ("slug", models.SlugField(help_text="Its name in links and in the API.")),
                ("title", models.CharField(editable=False, max_length=80)),
                ("is_active", models.BooleanField(default=True, verbose_name="offered to players")),
            ],
            options={
                "ordering": ["game", "title"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "slug"), name="one_scenario_a_slug")
                ],
            },
        ),
        migrations.CreateModel(
            name="ScenarioVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("document", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "scenario",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="versions",
                        to="games.scenario",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="score",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                ("game", models.CharField(max_length=30)),
                ("finish_number", models.PositiveBigIntegerField()),
                ("ended_at", models.DateTimeField()),
                ("setting", models.CharField(max_length=32)),
                ("payoff", models.FloatField(null=True)),
                ("percentile", models.FloatField()),
                ("value", models.FloatField()),
                ("rating", models.FloatField()),
                ("low", models.FloatField()),
                ("high", models.FloatField()),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="seats", to="games.player"
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="stand_in",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.player",
            ),
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("step", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("move", "Move"),
                            ("chat", "Chat"),
                            ("forfeit", "Forfeit"),
                            ("takeover", "Takeover"),
                            ("clock", "Clock"),
                            ("mediator", "Mediator"),
                        ],
                        max_length=10,
                    ),
                ),
                ("turn", models.PositiveIntegerField(null=True)),
                ("action", models.JSONField(default=dict)),
                ("text", models.TextField(blank=True)),
                ("audience", models.CharField(blank=True, max_length=10)),
                ("reason", models.CharField(blank=True, max_length=200)),
                ("is_fallback", models.BooleanField(default=False)),
                ("is_copied", models.BooleanField(db_default=False, default=False)),
                ("key", models.CharField(blank=True, max_length=40)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="games.match",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="IllegalAttempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("sent", models.TextField()),
                ("digest", models.CharField(max_length=32)),
                ("reason", models.CharField(max_length=300)),
                ("attempts_left", models.PositiveSmallIntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="illegal_attempts",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=30)),
                ("belief", models.JSONField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to="games.player",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to="games.season",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=30)),
                ("is_human", models.BooleanField()),
                ("rating", models.FloatField()),
                ("low", models.FloatField()),
                ("high", models.FloatField()),
                ("matches", models.PositiveIntegerField()),
                ("stale_at", models.DateTimeField(db_index=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="places",
                        to="games.player",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.season",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="season",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="matches",
                to="games.season",
            ),
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=30)),
                ("asked_at", models.DateTimeField(null=True)),
                ("waiting_since", models.DateTimeField(db_index=True, null=True)),
                ("present_until", models.DateTimeField(null=True)),
                ("expected_until", models.DateTimeField(db_index=True, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tickets",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["kind"], name="games_playe_kind_dafb3f_idx"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("is_banned", True)), fields=["id"], name="player_banned"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "human")), fields=("user",), name="one_human_for_a_user"
            ),
        ),
        migrations.AddConstraint(
            model_name="scenarioversion",
            constraint=models.UniqueConstraint(
                fields=("scenario", "number"), name="one_version_a_number"
            ),
        ),
        migrations.AddField(
            model_name="score",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="scores",
                to="games.player",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)),
                fields=["deadline"],
                name="seat_awaited",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("owed_since__isnull", False)),
                fields=["owed_since"],
                name="seat_owed",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("is_open", True)), fields=["player"], name="seat_open"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("stand_in__isnull", False)),
                fields=["stand_in"],
                name="seat_taken_over",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["match", "player"], name="seat_taken_by"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "role"), name="one_seat_a_role"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="one_entry_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("seat", "turn"), name="one_move_a_turn"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(
                fields=("player", "game", "season"), name="one_season_rating"
            ),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(
                condition=models.Q(("season", None)), fields=("player", "game"), name="one_rating"
            ),
        ),
        migrations.AddIndex(
            model_name="place",
            index=models.Index(fields=["season", "board", "-low", "player"], name="place_ranked"),
        ),
        migrations.AddIndex(
            model_name="place",
            index=models.Index(
                condition=models.Q(("is_human", False)),
                fields=["season", "board", "-low", "player"],
                name="place_of_agent",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False), ("finish_number__isnull", True)),
                fields=["origin", "ended_at"],
                name="match_unnumbered",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("status", "active")), fields=["id"], name="match_active"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                fields=["created_at", "id", "is_private", "status", "game", "origin", "ending"],
                name="match_listed",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(
                    ("is_private", False), models.Q(("status", "active"), _negated=True)
                ),
                fields=["is_private", "status"],
                name="match_public",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finish_number__isnull", False)),
                fields=("finish_number",),
                name="one_match_a_finish_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="ticket",
            constraint=models.UniqueConstraint(fields=("player", "game"), name="one_ticket_a_game"),
        ),
        migrations.AddIndex(
            model_name="score",
            index=models.Index(
                fields=["setting", "-finish_number"], name="games_score_setting_6dc6f5_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="score",
            index=models.Index(
                fields=["player", "game", "finish_number"], name="games_score_player__100466_idx"
            ),
        ),
    ]
