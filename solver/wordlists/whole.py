"""A stored list to a whole-list file, and back."""

from dataclasses import replace
from typing import Any

from solver.engine.history import UsedWord
from solver.engine.types import InputError
from solver.models import WordList
from solver.reading.list_file import WholeList, check_slug, read_list, write_list

from . import past_answers, store
from .columns import check_limits, word_fields
from .imports import compare
from .report import Report, Source
from .space import check_space


def export(word_list: WordList) -> bytes:
    rows = word_list.past_answers.values_list("day", "word", "dated")
    content = word_list.content(map(UsedWord._make, rows))
    settings = word_list.slug, word_list.name, word_list.published
    return write_list(WholeList(*settings, content, word_list.language))


def read(source: Source, slug: str | None = None) -> WholeList:
    """The list in a file, under its own slug unless another is given."""
    try:
        whole = read_list(source.data)
        check_limits(whole.content)
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from error
    return replace(whole, slug=check_slug(slug)) if slug else whole


def plan(whole: WholeList, report: Report) -> dict[str, Any]:
    """What importing the list would change, as plain values for `apply`. Nothing is written."""
    stored = WordList.objects.filter(slug=whole.slug).first()
    _compare_settings(stored, whole, report)
    compare(stored.content() if stored else None, whole.content, report)
    new, corrected = past_answers.merge(stored, whole.content, report)
    if stored and report.changes:
        kept = "Its words are kept under Versions, and its other past answers stay."
        report.warnings.insert(0, (f"This replaces {stored.name}, whose slug is the same", kept))
    fields = word_fields(whole.content, earlier=whole.content)
    if whole.language is not None:
        fields["language"] = whole.language
    check_space(fields)
    return {
        "slug": whole.slug,
        "name": whole.name,
        "published": whole.published,
        "fields": fields,
        "id": stored and stored.id,
        "revision": stored and stored.revision,
        "answers": past_answers.to_plain(new),
        "corrected": corrected,
    }


def _compare_settings(stored: WordList | None, whole: WholeList, report: Report) -> None:
    if not stored:
        report.new_list(whole.name, whole.published)
        return
    if stored.name != whole.name:
        report.changes.append(("Name changed", whole.name))
    if whole.language not in (None, stored.language):
        report.changes.append(("Language changed", whole.language or "None"))
    if stored.published != whole.published:
        report.changes.append(("Published" if whole.published else "Hidden", "As in the file."))


def apply(change: dict[str, Any], by: str) -> tuple[WordList, int]:
    """Store all of a plan or none. Return the list, and how many past answers it gained."""
    slug, name, published = change["slug"], change["name"], change["published"]
    with store.changing():
        if not change["revision"]:
            store.create(slug, name, change["fields"], published=published)
        elif stored := WordList.objects.filter(id=change["id"]).first():
            fields = {**change["fields"], "name": name, "published": published}
            store.update(stored, change["revision"], fields, by)
        else:
            raise store.ConflictError
        word_list = WordList.objects.get(slug=slug)
        answers = past_answers.from_plain(change["answers"])
        return word_list, len(past_answers.add(word_list, answers, change["corrected"]))
