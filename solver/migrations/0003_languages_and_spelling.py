from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0002_shipped_lists"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="wordlist",
            name="listing",
        ),
        migrations.AddField(
            model_name="version",
            name="dotless_i",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="version",
            name="spell_out",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="dotless_i",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="language",
            field=models.CharField(
                blank=True,
                help_text="Its code, such as es. Players find lists by language.",
                max_length=3,
            ),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="shipped_as",
            field=models.CharField(blank=True, editable=False, max_length=40),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="spell_out",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AlterField(
            model_name="version",
            name="weighing",
            field=models.CharField(
                choices=[
                    ("equal", "Equally"),
                    ("counts", "By word count"),
                    ("softened", "By word count, softened"),
                    ("nyt", "By the NYT model"),
                ],
                default="equal",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="wordlist",
            name="weighing",
            field=models.CharField(
                choices=[
                    ("equal", "Equally"),
                    ("counts", "By word count"),
                    ("softened", "By word count, softened"),
                    ("nyt", "By the NYT model"),
                ],
                default="equal",
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="wordlist",
            index=models.Index(
                fields=[
                    "published",
                    "is_default",
                    "slug",
                    "name",
                    "stamp",
                    "language",
                    "length",
                    "shipped_as",
                    "matrix",
                ],
                name="listing",
            ),
        ),
    ]
