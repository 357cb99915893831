"""A stored list to a whole-list file, and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from solver.data import shipped
from solver.engine.content import ListContent
from solver.engine.history import UsedWord
from solver.engine.types import InputError
from solver.models import WordList
from solver.reading import MAX_FILE_BYTES
from solver.reading.list_file import EarlierWords, WholeList, check_slug, read_list, write_list

from . import past_answers, spellings, store
from .columns import check_limits, word_fields
from .imports import compare
from .report import Input, Report
from .space import check_space


def export(word_list: WordList, *, with_versions: bool = False) -> bytes:
    rows = word_list.past_answers.values_list("day", "word", "dated")
    content = word_list.content(map(UsedWord._make, rows))
    whole = WholeList(
        word_list.slug, word_list.name, word_list.published, content, word_list.language
    )
    if with_versions:
        stored = word_list.versions.reverse()
        versions = (EarlierWords(old.replaced, old.replaced_by, old.content()) for old in stored)
        whole = replace(whole, shipped_as=word_list.shipped_as, versions=tuple(versions))
    return write_list(whole)


def read(source: Input, slug: str | None = None, limit: int = MAX_FILE_BYTES) -> WholeList:
    """The list in a file, under its own slug unless another is given."""
    try:
        whole = read_list(source.data, limit)
        check_limits(whole.content)
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from error
    return replace(whole, slug=check_slug(slug)) if slug else whole


def plan(whole: WholeList, report: Report) -> dict[str, Any]:
    """What importing the list would change, as plain values for `apply`. Nothing is written."""
    stored = WordList.objects.filter(slug=whole.slug).first()
    if (name := store.free_name(whole.name, whole.slug)) != whole.name:
        report.warnings.append((f"Another list has the name {whole.name}", f"This one is {name}."))
        whole = replace(whole, name=name)
    old = stored.content() if stored else None
    known = old.spellings if old else shipped.spellings(whole.shipped_as or whole.slug)
    whole = _with_spellings(whole, known)
    _compare_settings(stored, whole, report)
    compare(old, whole.content, report)
    new, corrected = past_answers.merge(stored, whole.content, report)
    versions = _new_versions(stored, whole, report)
    if stored and report.changes:
        kept = "Its words are kept under Versions, and its other past answers stay."
        report.warnings.insert(0, (f"This replaces {stored.name}, whose slug is the same", kept))
    fields = word_fields(whole.content, earlier=whole.content)
    if whole.language is not None:
        fields["language"] = whole.language
    if not stored and whole.shipped_as in shipped.ON_DEMAND:
        fields["shipped_as"] = whole.shipped_as
    check_space(fields)
    return {
        "slug": whole.slug,
        "name": whole.name,
        "published": whole.published,
        "fields": fields,
        "id": stored.id if stored else None,
        "revision": stored.revision if stored else None,
        "answers": past_answers.to_plain(new),
        "corrected": corrected,
        "versions": versions,
    }


def _with_spellings(whole: WholeList, known: Mapping[str, str]) -> WholeList:
    """A file from before lists kept their accents takes those of the list that it is of."""

    def spelt(content: ListContent) -> ListContent:
        earlier = content.spelling.by_word(map(content.spelling.as_spelt, known.values()))
        words = content.answers | content.guesses
        return replace(content, spellings=spellings.replacing(earlier, content.spellings, words))

    versions = tuple(old._replace(content=spelt(old.content)) for old in whole.versions)
    return replace(whole, content=spelt(whole.content), versions=versions)


def _new_versions(stored: WordList | None, whole: WholeList, report: Report) -> list[Any]:
    held = set(stored.versions.values_list("replaced", flat=True)) if stored else set()
    new = [old for old in whole.versions[-store.KEPT_VERSIONS :] if old.replaced not in held]
    report.change("Versions added", (f"{old.replaced:%Y-%m-%d %H:%M}" for old in new))
    return [
        {"replaced": str(replaced), "replaced_by": by, **word_fields(content, earlier=content)}
        for replaced, by, content in new
    ]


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
        for version in change["versions"]:
            word_list.versions.create(**version)
        answers = past_answers.from_plain(change["answers"])
        return word_list, len(past_answers.add(word_list, answers, change["corrected"]))
