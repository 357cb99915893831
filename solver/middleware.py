"""What happens around every view."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from .engine.types import InputError
from .lexicons import NotReadyError, UnknownListError


def refusal(request: HttpRequest, status: int, message: str) -> HttpResponse:
    """An error, in the form that the caller can use."""
    if request.path.startswith("/api/"):
        return JsonResponse({"error": message}, status=status)
    return render(request, "error.html", {"message": message}, status=status)


class InputErrorMiddleware(MiddlewareMixin):
    """Bad input that a view does not handle is a 400; an unknown list 404, an unready one 503."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InputError):
            return refusal(request, 404 if isinstance(error, UnknownListError) else 400, str(error))
        if isinstance(error, NotReadyError):
            response = refusal(request, 503, str(error))
            response["Retry-After"] = "2"
            return response
        return None
