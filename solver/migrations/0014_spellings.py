from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("solver", "0013_an_index_for_progress")]
    operations = [
        migrations.AddField(
            model_name=model, name="spellings", field=models.TextField(blank=True, default="")
        )
        for model in ("version", "wordlist")
    ]
