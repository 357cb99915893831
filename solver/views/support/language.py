"""Choosing the page's language: by the player's pick, or else by the browser's."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.utils import translation
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes

from solver.language import ENGLISH, TAGS, Language, activate
from solver.players import cookie

from .browser import browser_locale
from .refusal import is_for_admin
from .request import is_for_programs

Handler = Callable[[HttpRequest], HttpResponse]

PICK = "language"  # The picker's links add this to the page's own address, whatever the page.
OF_THE_PAGE = "Page-Language"  # htmx sends this header, so that a part matches the page it joins.


def middleware(get_response: Handler) -> Handler:
    """The language stays active after the view, for a streamed page is written only then."""

    def in_their_language(request: HttpRequest) -> HttpResponse:
        if is_for_programs(request):
            translation.activate(ENGLISH.tag.lower())
            activate(ENGLISH)
            return get_response(request)
        tag = _language_of(request)
        translation.activate(tag)
        # The admin has Django's translations. Its own messages would be half English in ours.
        activate(ENGLISH if is_for_admin(request) else _in_their_region(request, TAGS[tag]))
        is_a_pick = request.method == "GET" and PICK in request.GET
        response = _picked(request) if is_a_pick else get_response(request)
        patch_vary_headers(response, ["Accept-Language", "Cookie", OF_THE_PAGE])
        return response

    return in_their_language


def _language_of(request: HttpRequest) -> str:
    """Another tab may have picked another language since an open page was loaded."""
    tag = request.headers.get(OF_THE_PAGE, "").lower()
    return tag if tag in TAGS else translation.get_language_from_request(request).lower()


def _in_their_region(request: HttpRequest, language: Language) -> Language:
    """The English is British throughout, and every region reads its figures alike."""
    if language is ENGLISH:
        return language
    spoken, region = browser_locale(request)
    return language.as_written_in(region) if spoken == language.locale.language else language


def _picked(request: HttpRequest) -> HttpResponse:
    """Remember the language, if there is such a one, and show the same page again."""
    path = escape_leading_slashes(escape_uri_path(request.path))
    query = QueryDict(_latest_query(request), mutable=True)
    query.pop(PICK, None)
    response = HttpResponseRedirect(f"{path}?{query.urlencode()}" if query else path)
    with suppress(LookupError):
        tag = translation.get_supported_language_variant(str(request.GET[PICK]).lower())
        cookie.set_cookie(response, settings.LANGUAGE_COOKIE_NAME, tag, cookie.KEPT_FOR)
    add_never_cache_headers(response)
    return response


def _latest_query(request: HttpRequest) -> str:
    """A search changes its page's address as it is typed, after the picker's links were written."""
    page, _, query = request.headers.get("Referer", "").partition("?")
    is_this_page = unquote(page).partition("://")[2] == request.get_host() + request.path
    return query if is_this_page and query else str(request.META["QUERY_STRING"])
