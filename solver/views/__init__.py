from django.http import HttpRequest


def from_htmx(request: HttpRequest) -> bool:
    """Not `request.headers`, which copies every header first: this is on a tap's path."""
    return bool(request.META.get("HTTP_HX_REQUEST"))
