"""What a browser says of its user."""

import re

from django.http import HttpRequest


def browser_locale(request: HttpRequest) -> tuple[str, str]:
    """Return the language that it names first, and so prefers, and that one's region if any."""
    first = re.split("[,;]", request.headers.get("Accept-Language", ""))[0]
    language, _, region = first.strip().lower().partition("-")
    return language, region
