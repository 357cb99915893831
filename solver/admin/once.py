"""A button that is pressed twice acts once, and both presses get the same reply."""

import json
from collections.abc import Callable
from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import conditional_escape
from django.utils.safestring import mark_safe

from . import stash

RECEIPT_LIFE = timedelta(minutes=1)  # The same press after this long is meant.


def once(request: HttpRequest, save: Callable[[], HttpResponse]) -> HttpResponse:
    """Django masks the CSRF token afresh on each page, so equal posts are one page's one press."""
    if "csrfmiddlewaretoken" not in request.POST:
        return save()
    press = json.dumps(list(request.POST.lists()))
    with transaction.atomic():
        if stash.claim(request, press) or not (reply := stash.get(request, press)):
            response = save()
            if not isinstance(response, HttpResponseRedirect):  # The form came back unsaved.
                stash.drop(request, press)
                return response
            reply = {"url": response.url, "said": _take_messages(request)}
            stash.put(request, press, reply, RECEIPT_LIFE)
    _take_messages(request)  # The first reply's may have reached the browser after all.
    for level, html in reply["said"]:
        messages.add_message(request, level, mark_safe(html))
    return HttpResponseRedirect(reply["url"])


def _take_messages(request: HttpRequest) -> list[tuple[int, str]]:
    waiting = messages.get_messages(request)
    return [(message.level, conditional_escape(message.message)) for message in waiting]
