import uuid

from django.db import models

from . import shipped
from .engine.content import ListContent, Weighing


class WordList(models.Model):
    """One row holds a whole list as clean text: a row for each word would swamp the admin."""

    WEIGHINGS = {
        Weighing.EQUAL.value: "Equally",
        Weighing.COUNTS.value: "By word count",
        Weighing.NYT.value: "By the NYT model",
    }

    slug = models.SlugField(unique=True, max_length=40)
    name = models.CharField(max_length=60)
    published = models.BooleanField(default=True)
    is_default = models.BooleanField("default", default=False)
    length = models.PositiveSmallIntegerField("word length")
    stamp = models.UUIDField(default=uuid.uuid4, editable=False)  # new with every change
    weighing = models.CharField(max_length=10, choices=WEIGHINGS, default=Weighing.EQUAL.value)
    # The long columns come last: SQLite reads through a row to reach a column.
    answers = models.TextField()  # a word a line
    guesses = models.TextField("extra guesses", blank=True)  # a word a line
    counts = models.TextField("word counts", blank=True)  # `word count` lines

    class Meta:
        ordering = ["-is_default", "id"]

    def __str__(self) -> str:
        return self.name

    def content(self) -> ListContent:
        counts = (line.split() for line in self.counts.splitlines())
        return ListContent(
            answers=frozenset(self.answers.split()),
            guesses=frozenset(self.guesses.split()),
            counts={word: float(count) for word, count in counts},
            weighing=Weighing(self.weighing),
            tiers=shipped.tiers(),
            history=shipped.past_answers(self.slug),
        )
