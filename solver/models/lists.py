"""Word lists, their past answers, and the host's choices."""

import uuid
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from solver.data import shipped
from solver.days import last_ended_day
from solver.engine import history
from solver.engine.content import ListContent, Weighing
from solver.engine.spelling import KEPT_LETTERS, Spelling, check_letters
from solver.engine.types import InputError
from solver.language import gettext

EARLIEST_DAY = date(2021, 1, 1)  # Wordle began that year, so an earlier day is a slip.
LISTING_COLUMNS = ["published", "is_default", "slug", "name", "stamp"]
LISTING_COLUMNS += ["language", "length", "shipped_as", "matrix"]


def too_early(day: date) -> str:
    # Translators: The day is as a file has it, such as 2019-06-19.
    return gettext(
        "%(day)s is before Wordle began, in %(year)s. Check the year.",
        day=day,
        year=str(EARLIEST_DAY.year),
    )


def new_stamp() -> str:
    return uuid.uuid4().hex


class Words(models.Model):
    """A whole list in one row, as clean text: a row for each word would swamp the admin."""

    WEIGHINGS = {
        Weighing.EQUAL.value: "Equally",
        Weighing.COUNTS.value: "By word count",
        Weighing.SOFTENED.value: "By word count, softened",
        Weighing.NYT.value: "By the NYT model",
    }

    length = models.PositiveSmallIntegerField("word length")
    answer_count = models.PositiveIntegerField("answers")
    guess_count = models.PositiveIntegerField("extra guesses")
    matrix = models.CharField(max_length=64)  # the name of its file
    weighing = models.CharField(max_length=10, choices=WEIGHINGS, default=Weighing.EQUAL.value)
    fold_accents = models.BooleanField(default=False)
    keep_letters = models.CharField(max_length=40, blank=True, default=KEPT_LETTERS)
    spell_out = models.CharField(max_length=40, blank=True)
    dotless_i = models.BooleanField(default=False)
    blocked = models.TextField("never suggest", blank=True)  # like the next two, a word a line
    answers = models.TextField()
    guesses = models.TextField(blank=True)
    counts = models.TextField(blank=True)  # `word count` lines
    spellings = models.TextField(blank=True, default="")  # the folded words that have accents

    class Meta:
        abstract = True

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.fold_accents, self.keep_letters, self.spell_out, self.dotless_i)

    def text(self, part: str) -> str:
        """A column of words. Read it here, as a shipped list's may be in a file."""
        return str(getattr(self, part))

    def content(self, past: Iterable[history.UsedWord] = ()) -> ListContent:
        counts = (line.split() for line in self.text("counts").splitlines())
        return ListContent(
            answers=frozenset(self.text("answers").split()),
            guesses=frozenset(self.text("guesses").split()),
            counts={word: float(count) for word, count in counts},
            weighing=Weighing(self.weighing),
            tiers=shipped.tiers(),
            spelling=self.spelling,
            history=tuple(past),
            blocked=frozenset(self.blocked.split()),
            spellings=self.spelling.by_word(self.text("spellings").split()),
        )

    def exported(self, part: str, *, with_accents: bool) -> str:
        """One part as text, without the counts that are kept for removed words."""
        lines = (line.partition(" ") for line in self.text(part).splitlines())
        listed = {*self.text("answers").split(), *self.text("guesses").split()}
        spelt = self.spelling.by_word(self.text("spellings").split() if with_accents else ())
        return "".join(
            f"{spelt.get(word, word)}{gap}{count}\n" for word, gap, count in lines if word in listed
        )

    def word_fields(self) -> dict[str, Any]:
        fields = {field.name: getattr(self, field.name) for field in Words._meta.fields}
        return fields | {part: self.text(part) for part in ("answers", "counts", "spellings")}


class WordList(Words):
    slug = models.SlugField(unique=True, max_length=40, help_text="Its name in links and commands.")
    name = models.CharField(max_length=60, unique=True)
    language = models.CharField(
        max_length=3, blank=True, help_text="Its code, such as es. Players find lists by language."
    )
    # This names a list in `shipped.ON_DEMAND`. Until the words are edited, its file holds them.
    shipped_as = models.CharField(max_length=40, blank=True, editable=False)
    published = models.BooleanField(default=True)
    is_default = models.BooleanField("default", default=False)
    revision = models.PositiveIntegerField(default=1)  # raised by every edit
    stamp = models.CharField(max_length=32, default=new_stamp)  # new with past answers, too

    class Meta:
        ordering = ["-is_default", "id"]
        # Every request reads these columns. Without the index SQLite reads through all the words.
        indexes = [models.Index(fields=LISTING_COLUMNS, name="listing")]

    def __str__(self) -> str:
        return self.name

    def text(self, part: str) -> str:
        if self.shipped_as and not self.answers:
            return shipped.on_demand_columns(self.shipped_as).get(part, "")
        return super().text(part)

    @property
    def resets_to(self) -> str:
        """The shipped list that this one can be reset to, if there is one."""
        return self.shipped_as or (self.slug if self.slug in shipped.AT_START else "")

    def content_with_history(self) -> ListContent:
        """All that a lexicon is built from: also the past answers, and its language's usage."""
        content = self.content(PastAnswer.ended(self.id, self.spelling))
        return replace(content, usage=shipped.usage(self.language, content.counts))

    def touch(self) -> None:
        """Have every worker load the list again."""
        WordList.objects.filter(id=self.id).update(stamp=new_stamp())


class Version(Words):
    """A list's words as they were until an edit."""

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="versions")
    replaced = models.DateTimeField(default=timezone.now)
    replaced_by = models.CharField(max_length=200)

    class Meta:
        ordering = ["-replaced", "-id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"the version replaced on {self.replaced:%Y-%m-%d at %H:%M} UTC"


class PastAnswer(models.Model):
    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="past_answers")
    word = models.CharField(max_length=20)
    day = models.DateField()
    dated = models.BooleanField(
        default=True, help_text="Untick if all you know is that it had been used by that day."
    )

    class Meta:
        ordering = ["-day", "word"]
        constraints = [
            models.UniqueConstraint(
                fields=["word_list", "day"],
                condition=models.Q(dated=True),
                name="one_answer_a_day",
                violation_error_message="That day already has an answer.",
            ),
            models.UniqueConstraint(
                fields=["word_list", "word"],
                condition=models.Q(dated=False),
                name="undated_once",
                violation_error_message="That word is already an undated answer.",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.word} ({'' if self.dated else 'by '}{self.day})"

    @classmethod
    def ended(cls, word_list_id: int, spelling: Spelling) -> list[history.UsedWord]:
        """A list's answers on the days that are over everywhere. Players learn of no others."""
        ended = cls.objects.filter(word_list_id=word_list_id, day__lte=last_ended_day())
        rows = ended.values_list("day", "word", "dated")
        return [history.UsedWord(day, spelling.clean(word), dated) for day, word, dated in rows]

    def clean(self) -> None:
        if self.day and self.day > last_ended_day():
            raise ValidationError(
                {"day": f"No spoilers: the last day that is over everywhere is {last_ended_day()}."}
            )
        if self.day and self.day < EARLIEST_DAY:
            raise ValidationError({"day": too_early(self.day)})
        if self.word_list_id and self.word:
            try:
                self.word = check_letters(
                    self.word_list.spelling.clean(self.word), self.word_list.length
                )
            except InputError as error:
                raise ValidationError({"word": str(error)}) from error


class SyncStatus(models.Model):
    """How the last fetch of a list's past answers went, for whichever worker is asked."""

    word_list = models.OneToOneField(WordList, models.CASCADE, related_name="sync_status")
    through = models.DateField(null=True)  # the day that it reached, if it finished
    message = models.TextField()
    updated = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.message


class HostChoices(models.Model):
    """The host's choices for the whole site. There is one row, or none until one is made."""

    id = models.SmallIntegerField(primary_key=True, default=1)
    fetch_daily = models.BooleanField(default=False)
    # These are slugs, earliest first. One that comes back is the default again.
    deleted_defaults = models.JSONField(default=list)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "the host's choices"

    @classmethod
    def load(cls) -> "HostChoices":
        return cls.objects.first() or cls()

    @classmethod
    def store(cls, **choices: Any) -> None:
        cls.objects.update_or_create(id=1, defaults=choices)
