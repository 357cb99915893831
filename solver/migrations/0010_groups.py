"""Groups, their members, and the results that a chat gave them."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0009_results_without_words"),
    ]

    operations = [
        migrations.CreateModel(
            name="ChatResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("number", models.PositiveIntegerField()),
                ("solved_in", models.PositiveSmallIntegerField(null=True)),
                ("colours", models.TextField(blank=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Group",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("invitation", models.CharField(max_length=24, unique=True)),
                ("started", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name": "group of players",
                "verbose_name_plural": "groups of players",
                "default_permissions": ("view", "change", "delete"),
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=30)),
                ("shows_words", models.BooleanField(default=False)),
                ("revision", models.PositiveIntegerField(default=1)),
                ("tallied", models.PositiveIntegerField(default=0)),
                ("awaits_reviews", models.BooleanField(default=False)),
                ("scorecards", models.JSONField(default=dict)),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Sender",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("scorecards", models.JSONField(default=dict)),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.AddIndex(
            model_name="keptgame",
            index=models.Index(fields=["player", "game", "number"], name="a_players_puzzle"),
        ),
        migrations.AddField(
            model_name="member",
            name="group",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="members",
                to="solver.group",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="memberships",
                to="solver.player",
            ),
        ),
        migrations.AddField(
            model_name="sender",
            name="group",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="senders",
                to="solver.group",
            ),
        ),
        migrations.AddField(
            model_name="sender",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="senders",
                to="solver.member",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="claim",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="claimants",
                to="solver.sender",
            ),
        ),
        migrations.AddField(
            model_name="chatresult",
            name="sender",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="solver.sender",
            ),
        ),
        migrations.AddConstraint(
            model_name="sender",
            constraint=models.UniqueConstraint(fields=("group", "name"), name="a_sender_once"),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(
                condition=models.Q(("tallied__lt", models.F("revision"))),
                fields=["id"],
                name="to_tally",
            ),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(
                condition=models.Q(("awaits_reviews", True)), fields=["id"], name="to_review"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("group", "player"), name="a_member_once"),
        ),
        migrations.AddConstraint(
            model_name="chatresult",
            constraint=models.UniqueConstraint(
                fields=("sender", "game", "number"), name="a_result_once"
            ),
        ),
    ]
