import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import solver.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="LoginAttempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("client", models.CharField(db_index=True, max_length=64)),
                ("name", models.CharField(db_index=True, max_length=64)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Secret",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=200)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="WordList",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("length", models.PositiveSmallIntegerField(verbose_name="word length")),
                ("answer_count", models.PositiveIntegerField(verbose_name="answers")),
                ("guess_count", models.PositiveIntegerField(verbose_name="extra guesses")),
                ("matrix", models.CharField(max_length=64)),
                (
                    "weighing",
                    models.CharField(
                        choices=[
                            ("equal", "Equally"),
                            ("counts", "By word count"),
                            ("nyt", "By the NYT model"),
                        ],
                        default="equal",
                        max_length=10,
                    ),
                ),
                ("fold_accents", models.BooleanField(default=False)),
                ("keep_letters", models.CharField(blank=True, default="ñй", max_length=40)),
                ("blocked", models.TextField(blank=True, verbose_name="never suggest")),
                ("answers", models.TextField()),
                ("guesses", models.TextField(blank=True)),
                ("counts", models.TextField(blank=True)),
                (
                    "slug",
                    models.SlugField(
                        help_text="Its name in links and commands.", max_length=40, unique=True
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("published", models.BooleanField(default=True)),
                ("is_default", models.BooleanField(default=False, verbose_name="default")),
                ("revision", models.PositiveIntegerField(default=1)),
                ("stamp", models.CharField(default=solver.models.new_stamp, max_length=32)),
            ],
            options={
                "ordering": ["-is_default", "id"],
                "indexes": [
                    models.Index(
                        fields=["published", "is_default", "slug", "name", "stamp"], name="listing"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Version",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("length", models.PositiveSmallIntegerField(verbose_name="word length")),
                ("answer_count", models.PositiveIntegerField(verbose_name="answers")),
                ("guess_count", models.PositiveIntegerField(verbose_name="extra guesses")),
                ("matrix", models.CharField(max_length=64)),
                (
                    "weighing",
                    models.CharField(
                        choices=[
                            ("equal", "Equally"),
                            ("counts", "By word count"),
                            ("nyt", "By the NYT model"),
                        ],
                        default="equal",
                        max_length=10,
                    ),
                ),
                ("fold_accents", models.BooleanField(default=False)),
                ("keep_letters", models.CharField(blank=True, default="ñй", max_length=40)),
                ("blocked", models.TextField(blank=True, verbose_name="never suggest")),
                ("answers", models.TextField()),
                ("guesses", models.TextField(blank=True)),
                ("counts", models.TextField(blank=True)),
                ("replaced", models.DateTimeField(default=django.utils.timezone.now)),
                ("replaced_by", models.CharField(max_length=200)),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="versions",
                        to="solver.wordlist",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="SyncStatus",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("through", models.DateField(null=True)),
                ("message", models.TextField()),
                ("updated", models.DateTimeField()),
                (
                    "word_list",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sync_status",
                        to="solver.wordlist",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="PastAnswer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("word", models.CharField(max_length=20)),
                ("day", models.DateField()),
                (
                    "dated",
                    models.BooleanField(
                        default=True,
                        help_text="Untick if all you know is that it had been used by that day.",
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="past_answers",
                        to="solver.wordlist",
                    ),
                ),
            ],
            options={
                "ordering": ["-day", "word"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("dated", True)),
                        fields=("word_list", "day"),
                        name="one_answer_a_day",
                        violation_error_message="That day already has an answer.",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("dated", False)),
                        fields=("word_list", "word"),
                        name="undated_once",
                        violation_error_message="That word is already an undated answer.",
                    ),
                ],
            },
        ),
    ]
