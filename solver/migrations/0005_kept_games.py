import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0004_lists_on_demand"),
    ]

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("expires", models.DateTimeField(db_index=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="KeptGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fingerprint", models.CharField(max_length=32)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("solver", "Solver"),
                            ("screenshot", "Screenshot"),
                            ("review", "Review"),
                            ("practice", "Practice"),
                        ],
                        max_length=10,
                    ),
                ),
                ("day", models.DateField()),
                ("word_list", models.CharField(max_length=40)),
                ("opener", models.CharField(max_length=8)),
                ("guesses", models.CharField(max_length=150)),
                ("answer", models.CharField(blank=True, max_length=8)),
                ("solved_in", models.PositiveSmallIntegerField(null=True)),
                ("link", models.TextField()),
                ("reviewed", models.BooleanField(default=False)),
                ("skill", models.PositiveSmallIntegerField(null=True)),
                ("luck", models.PositiveSmallIntegerField(null=True)),
                ("lessons", models.CharField(blank=True, max_length=200)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="solver.player",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "fingerprint"), name="a_game_is_kept_once"
                    )
                ],
            },
        ),
    ]
