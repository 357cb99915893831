from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from .. import lexicons
from ..engine.types import InputError
from ..forms import AdviceForm
from ..report import as_json
from .query import advice_for


@csrf_exempt  # so that a POST is told 405, not 403
@require_safe
def advice(request: HttpRequest) -> HttpResponse:
    form = AdviceForm(request.GET)
    try:
        return JsonResponse(as_json(advice_for(form), form.checked()["limit"]))
    except InputError as error:
        status = 404 if isinstance(error, lexicons.UnknownListError) else 400
        return JsonResponse({"error": str(error)}, status=status)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    lexicons.load(lexicons.find(None))
    return HttpResponse("ok\n", content_type="text/plain")
