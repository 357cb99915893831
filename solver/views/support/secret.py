"""Pages whose address is a key."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpResponse

from .request import Request


def secret_address(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Keep the address out of the referrer of what its page loads, which a proxy would log."""

    @wraps(view)
    def guarded(request: Request, token: str) -> HttpResponse:
        response = view(request, token)
        response["Referrer-Policy"] = "strict-origin"  # With none, the CSRF check would fail.
        return response

    return guarded
