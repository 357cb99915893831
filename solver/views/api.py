"""The JSON API, and the health check."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from solver.api import finding
from solver.api.query import AdviceForm
from solver.api.reply import as_json
from solver.runtime import lexicons

from .support.query import API_PATIENCE, advice_for


@csrf_exempt  # so that a POST is told 405, not 403
@require_safe
def advice(request: HttpRequest) -> HttpResponse:
    form = AdviceForm(request.GET)
    return JsonResponse(as_json(advice_for(form, API_PATIENCE), form.values()["limit"]))


@csrf_exempt
@require_safe
def words(request: HttpRequest) -> HttpResponse:
    form = finding.setting(request.GET)
    lexicon = lexicons.load(lexicons.find(form.word_list()))
    letters = {name: ",".join(request.GET.getlist(name)) for name in finding.REPEATABLE}
    found = finding.found_on(lexicon, form, letters | {"pattern": request.GET.get("pattern", "")})
    return JsonResponse(finding.as_json(found, form.values()["limit"]))


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    lexicons.load(lexicons.find(None))
    return HttpResponse("ok\n", content_type="text/plain")
