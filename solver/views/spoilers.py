"""Who sees a link's letters. The address in the browser's bar must be safe to send to anyone.

`?show` asks for them. It leads on to `?for=...`, which shows them only in the browser that asked,
known by its CSRF cookie. A client that keeps no cookies gets them at `?show` itself. `?letters` is
release 1's address, which shows them to anyone: it still works, but no page leads to it.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import salted_hmac

from solver.play.share import Shared


def asks_for_letters(request: HttpRequest) -> bool:
    return "show" in request.GET


def keeps_cookies(request: HttpRequest) -> bool:
    return settings.CSRF_COOKIE_NAME in request.COOKIES


def may_see_letters(request: HttpRequest, shared: Shared) -> bool:
    if "letters" in request.GET:
        return True
    if not keeps_cookies(request):
        return asks_for_letters(request)
    return request.GET.get("for") == _ticket(request, shared)


def to_letters(request: HttpRequest, route: str, shared: Shared) -> HttpResponse:
    """Send the browser to its own address for a link. The view must ensure the CSRF cookie."""
    query = {"for": _ticket(request, shared)} if keeps_cookies(request) else {"show": "1"}
    return redirect(reverse(route, args=[shared.token], query=query))


def _ticket(request: HttpRequest, shared: Shared) -> str:
    browser = request.COOKIES[settings.CSRF_COOKIE_NAME]
    return salted_hmac(__name__, f"{browser} {shared.token}", algorithm="sha256").hexdigest()[:12]
