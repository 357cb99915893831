"""Past answers, to browse or to search."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url

from solver.engine.types import InputError

from ..support.request import Request
from .frame import Scope, with_picker

AT_A_TIME = 60


@require_safe
@never_cache
@with_picker
def past_answers(request: Request) -> HttpResponse:
    scope, typed = Scope.of(request), request.GET.get("q", "").strip()
    archive, error = scope.archive(), ""
    try:
        entries = archive.search(typed, request.today) if typed else archive.everything()
    except InputError as refusal:
        entries, error = [], str(refusal)
    page = Paginator(entries, AT_A_TIME).get_page(request.GET.get("page"))
    context = {"archive": archive, "typed": typed, "page": page, "error": error}
    if not request.htmx:
        return scope.render(request, "words/past.html", context)
    response = scope.render(request, "words/past_reply.html", context)
    return replace_url(response, request.path + scope.query(q=typed))
