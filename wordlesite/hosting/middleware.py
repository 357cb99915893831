"""What every request passes: who is asking, how often, how much, and the reply's headers."""

from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from solver.language import gettext, ngettext
from solver.views.support.refusal import is_for_admin, refusal

from .limits import MAX_BODY, MAX_STAFF_BODY, Upload, upload_to
from .rate_limit import RateLimit

Handler = Callable[[HttpRequest], HttpResponse]

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "X-Frame-Options": "DENY",  # also on replies made before Django's own middleware for it
}
UPLOADS_A_MINUTE = 30


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_proxy(text: str) -> bool:
    address = _address(text) if settings.TRUSTED_PROXIES else None
    return address is not None and any(address in network for network in settings.TRUSTED_PROXIES)


def client_of(request: HttpRequest) -> str:
    """An IPv6 subscriber has a whole /64 to pick addresses from."""
    address = _address(request.META.get("REMOTE_ADDR", ""))
    if isinstance(address, IPv6Address):
        return str(ip_network((address, 64), strict=False))
    return str(address)


def forwarded(get_response: Handler) -> Handler:
    """Believe X-Forwarded-For and -Proto only from a configured proxy."""

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        # A request for an HTTPS site can only have reached this process through its proxy.
        scheme = "https" if settings.HTTPS else "http"
        if _is_proxy(meta.get("REMOTE_ADDR", "")):
            scheme = meta.get("HTTP_X_FORWARDED_PROTO", scheme).split(",")[0].strip()
            client = _forwarded_client(meta.get("HTTP_X_FORWARDED_FOR", ""))
            meta["REMOTE_ADDR"] = client or meta["REMOTE_ADDR"]
        meta["wsgi.url_scheme"] = "https" if scheme == "https" else "http"
        return _with_headers(request, get_response(request))

    return middleware


def _forwarded_client(header: str) -> str:
    """Each proxy appends whom it heard from, so whatever precedes the last stranger is hearsay."""
    return next((hop for hop in reversed(header.split(",")) if not _is_proxy(hop)), "")


def _with_headers(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    for header, value in HEADERS.items():
        response.headers.setdefault(header, value)
    if request.method == "HEAD" and not response.streaming:
        response.content = b""  # gunicorn would drop the body too, but with a warning each time.
    return response


def rate_limit(get_response: Handler) -> Handler:
    if not settings.RATE_LIMIT:
        raise MiddlewareNotUsed
    counts = RateLimit()

    def middleware(request: HttpRequest) -> HttpResponse:
        client = client_of(request)
        if request.path != "/healthz" and (wait := counts.wait_for(client, settings.RATE_LIMIT)):
            message = ngettext(
                "Too many requests from your network. Try again in %(count)s second.",
                "Too many requests from your network. Try again in %(count)s seconds.",
                wait,
            )
            return refusal(request, 429, message, retry_after=wait)
        if _upload(request) and (wait := counts.wait_for((client, "uploads"), UPLOADS_A_MINUTE)):
            message = ngettext(
                "Too many uploads from your network. Try again in %(count)s second.",
                "Too many uploads from your network. Try again in %(count)s seconds.",
                wait,
            )
            return refusal(request, 429, message, retry_after=wait)
        return get_response(request)

    return middleware


def _upload(request: HttpRequest) -> Upload | None:
    return upload_to(request.path) if request.method == "POST" else None


def body_limit(get_response: Handler) -> Handler:
    """Refuse by the declared length, before any of the body is read."""

    def middleware(request: HttpRequest) -> HttpResponse:
        declared = request.META.get("CONTENT_LENGTH") or "0"
        is_large = declared.isdecimal() and float(declared) > MAX_BODY
        if is_large and (refused := _too_large(request, float(declared))):
            return refused
        return get_response(request)

    return middleware


def _too_large(request: HttpRequest, size: float) -> HttpResponse | None:
    if upload := _upload(request):
        return refusal(request, 413, upload.refusal) if size > upload.most else None
    is_staff = getattr(request.user, "is_staff", False)
    if not is_staff and is_for_admin(request) and request.path != reverse("admin:login"):
        messages.warning(request, "You had been logged out, so nothing was saved.")
        return redirect_to_login(request.get_full_path(), "admin:login")
    limit = MAX_STAFF_BODY if is_staff else MAX_BODY
    if size > limit:
        return refusal(
            request,
            413,
            gettext("That is too much to send: the limit is %(most)s bytes.", most=limit),
        )
    return None
