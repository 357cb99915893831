"""Looking into a list: one word, or all of them as a file."""

import io

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from solver.days import today
from solver.engine.chances import ChanceModel
from solver.models import WordList

from .pages import download, page

PARTS = {"answers": "Answers", "guesses": "Extra guesses", "counts": "Word counts"}
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def look_up(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    word = word_list.spelling.clean(request.GET.get("word", "")[:40])
    content = word_list.content_with_history()
    facts = {
        "in_capitals": word_list.spelling.capitals(content.spellings.get(word, word)),
        "is_answer": word in content.answers,
        "is_guess": word in content.guesses,
        "blocked": word in content.blocked,
        "count": content.counts.get(word),
        "uses": sorted(answer for answer in content.history if answer.word == word),
    }
    if word in content.answers:
        model = ChanceModel(content)
        weights = model.on(today()).weights
        weight = weights[model.index[word]]
        facts |= {"one_in": weights.sum() / weight, "rank": 1 + int((weights > weight).sum())}
    return page(request, "look_up", "Look up a word", word_list=word_list, word=word, **facts)


def export(request: HttpRequest, list_id: int, part: str, kind: str) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    if part not in PARTS or kind not in ("txt", "xlsx"):
        raise Http404
    text, name = word_list.exported(part, with_accents=True), f"{word_list.slug}-{part}.{kind}"
    if kind == "xlsx":
        header = ["word", "count"] if part == "counts" else ["word"]
        return download(_workbook(text, header), XLSX, name)
    return download(text, "text/plain; charset=utf-8", name)


def _workbook(text: str, header: list[str]) -> bytes:
    """Words are written as text cells, so FALSE stays a word. No word can start a formula."""
    from openpyxl import Workbook  # slow to import, and seldom needed

    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    if text:  # Alone, the header would be read back as a word.
        sheet.append(header)
    for word, *count in map(str.split, text.splitlines()):
        sheet.append([word, *map(float, count)])
    book.save(file)
    return file.getvalue()
