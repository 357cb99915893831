"""Who sees a link's letters: only somebody who has pressed for them.

The press is a POST. It leads on to `?for=...`, which shows the letters only in that browser, known
by its CSRF cookie. So the address in the bar is safe to send to anyone.
"""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import salted_hmac

from solver.links.link import Link


def keeps_cookies(request: HttpRequest) -> bool:
    return settings.CSRF_COOKIE_NAME in request.COOKIES


def may_see_letters(request: HttpRequest, link: Link) -> bool:
    return keeps_cookies(request) and request.GET.get("for") == _ticket(request, link)


def own_address(request: HttpRequest, route: str, link: Link) -> str:
    """The address at which this browser, and no other, sees a link's letters."""
    query = {"for": _ticket(request, link)} if keeps_cookies(request) else None
    return reverse(route, args=[link.token], query=query)


def _ticket(request: HttpRequest, link: Link) -> str:
    browser = request.COOKIES[settings.CSRF_COOKIE_NAME]
    return salted_hmac("spoilers", f"{browser} {link.token}", algorithm="sha256").hexdigest()[:12]
