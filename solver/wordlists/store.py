"""Every change to a stored word list. Each is one transaction, and none builds a matrix."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from typing import Any

from django.db import transaction
from django.db.models import F

from solver.engine.spelling import normalise
from solver.engine.types import InputError
from solver.models import HostChoices, Version, WordList, new_stamp

from .space import check_space

KEPT_VERSIONS = 20
CONFLICT = "Someone else changed this list after you opened it, so nothing was saved."
LAST_PUBLISHED = "The last published list cannot be hidden or deleted."


class ConflictError(InputError):
    def __init__(self) -> None:
        super().__init__(CONFLICT)


@contextmanager
def changing() -> Iterator[None]:
    """Take turns with other editors, and leave one published list as the default."""
    with transaction.atomic():
        list(WordList.objects.select_for_update().order_by("id").values_list("id"))
        yield
        default = WordList.objects.filter(published=True).values_list("id", flat=True).first()
        if default is None:
            raise InputError(LAST_PUBLISHED)
        _make_default(default)


@contextmanager
def noting_default(tell: Callable[[str], object]) -> Iterator[None]:
    """Say so if a change makes another list the default."""
    default = WordList.objects.filter(is_default=True).only("name")
    before = default.first()
    yield
    if (after := default.first()) != before:
        tell(f"The default list is now {after}.")


def free_name(wanted: str, slug: str) -> str:
    """The name for the list with this slug: as wanted, or numbered if another list has that."""
    others = WordList.objects.exclude(slug=slug).values_list("name", flat=True)
    taken = set(map(_as_read, others))
    names = chain([wanted], (f"{wanted[:53]} ({number})" for number in count(2)))
    return next(name for name in names if _as_read(name) not in taken)


def check_name(name: str, slug: str) -> str:
    if free_name(name, slug) != name:
        raise InputError(f"Another list has the name {name}, so players could not tell them apart.")
    return name


def _as_read(name: str) -> str:
    return " ".join(normalise(name).casefold().split())


def create(slug: str, name: str, fields: dict[str, Any], *, published: bool = True) -> WordList:
    with changing():
        if WordList.objects.filter(slug=slug).exists():
            raise InputError(f"There is already a list called {slug}.")
        check_name(name, slug)
        check_space(fields)
        created = WordList.objects.create(slug=slug, name=name, published=published, **fields)
        if published:
            _take_back_the_default(created)
        return created


def _take_back_the_default(word_list: WordList) -> None:
    """A default that was deleted returns as the default, ahead of any that stood in for it."""
    deleted = HostChoices.load().deleted_defaults
    if word_list.slug in deleted:
        HostChoices.store(deleted_defaults=deleted[: deleted.index(word_list.slug)])
        _make_default(word_list.id)


def update(word_list: WordList, revision: int, fields: dict[str, Any], by: str) -> None:
    """Save over the list as it was at `revision`, keeping its words as a version."""
    with changing():
        current = WordList.objects.filter(id=word_list.id, revision=revision).first()
        if not current:
            raise ConflictError
        if "name" in fields:
            check_name(fields["name"], current.slug)
        if fields.get("matrix", current.matrix) != current.matrix:
            check_space(fields)
        before = current.word_fields()
        if any(fields.get(name, value) != value for name, value in before.items()):
            Version.objects.create(word_list=current, replaced_by=by[:200], **before)
            old = list(current.versions.values_list("id", flat=True)[KEPT_VERSIONS:])
            Version.objects.filter(id__in=old).delete()
        changes = {**fields, "revision": revision + 1, "stamp": new_stamp()}
        WordList.objects.filter(id=current.id).update(**changes)
        if fields.get("is_default") and not current.is_default:
            HostChoices.store(deleted_defaults=[])  # This one is chosen, and stands in for none.
            _make_default(current.id)


def duplicate(original: WordList) -> WordList:
    """Copy a list with its past answers. The copy is hidden until it is published."""
    with changing():
        taken = set(WordList.objects.values_list("slug", flat=True))
        slugs = (f"{original.slug[:30]}-{number}" for number in range(2, len(taken) + 2))
        slug = next(slug for slug in slugs if slug not in taken)
        fields = {**original.word_fields(), "language": original.language}
        copy = create(
            slug, free_name(f"{original.name[:53]} (copy)", slug), fields, published=False
        )
        answers = list(original.past_answers.all())
        for answer in answers:
            answer.pk, answer.word_list = None, copy
        copy.past_answers.bulk_create(answers)
        return copy


def _make_default(list_id: int) -> None:
    # Raising the revision stops a form that was opened earlier from undoing this unseen.
    raised = F("revision") + 1
    WordList.objects.filter(is_default=True).exclude(id=list_id).update(
        is_default=False, revision=raised
    )
    WordList.objects.filter(is_default=False, id=list_id).update(is_default=True, revision=raised)
