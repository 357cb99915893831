"""Choosing the page's language: by the player's pick, or else by the browser's."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.language import ENGLISH, TAGS, activate

from .refusal import is_for_admin
from .request import is_for_programs

Handler = Callable[[HttpRequest], HttpResponse]


def middleware(get_response: Handler) -> Handler:
    """The language stays active after the view, for a streamed page is written only then."""

    def in_their_language(request: HttpRequest) -> HttpResponse:
        if is_for_programs(request):
            translation.activate(ENGLISH.tag.lower())
            activate(ENGLISH)
            return get_response(request)
        tag = translation.get_language_from_request(request).lower()
        translation.activate(tag)
        # The admin has Django's translations. Its own messages would be half English in ours.
        activate(ENGLISH if is_for_admin(request) else TAGS[tag])
        response = get_response(request)
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return in_their_language


@require_safe
@never_cache
def picker(request: HttpRequest) -> HttpResponse:
    """Django's own view takes the pick, and goes back only to a page of this site."""
    context = {"languages": TAGS, "came_from": request.headers.get("Referer", "/")}
    return render(request, "support/language.html", context)
