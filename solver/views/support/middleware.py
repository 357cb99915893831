"""What surrounds every view: who is playing, and the errors that any view can meet."""

import logging
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpResponse
from django.utils.log import log_response

from solver.engine.advice import NotNowError
from solver.engine.games import UnknownGameError
from solver.engine.types import InputError
from solver.language import gettext_lazy
from solver.players import cookie, upgrades
from solver.runtime.lexicons import NotReadyError, UnknownListError

from .refusal import refusal
from .request import Request, is_for_programs

logger = logging.getLogger(__name__)

STILL_WORKING = gettext_lazy("The site is still working that out.")
STORAGE_FAULT = gettext_lazy(
    "The site's storage is full, read-only or out of reach, so nothing was changed."
)


class PlayerMiddleware:
    def __init__(self, get_response: Callable[[Request], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        if is_for_programs(request):
            return self._get_response(request)
        try:
            known = cookie.device_in(request) or upgrades.carried_over(request)
        except (OperationalError, InterfaceError) as error:
            return _storage_fault(request, error)
        request.device = known or cookie.new_device()
        request.player, request.today = request.device.player, cookie.own_day(request)
        response = self._get_response(request)
        if request.device.needs_cookie:
            cookie.give_cookie(request.device, response)
        return response

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        match error:
            case UnknownListError() | UnknownGameError():
                return refusal(request, 404, str(error))
            case InputError():
                return refusal(request, 400, str(error))
            case NotReadyError():
                return _not_ready(request, error)
            case NotNowError():
                return refusal(request, 503, STILL_WORKING, retry_after=3)
            case OperationalError() | InterfaceError():
                return _storage_fault(request, error)
        return None


def _not_ready(request: Request, error: NotReadyError) -> HttpResponse:
    """Django would log this ordinary first visit as an error. A failed build logs its own."""
    response = refusal(request, 503, str(error), retry_after=2)
    log_response("A word list is not ready", response=response, request=request, level="info")
    return response


def _storage_fault(request: Request, error: Exception) -> HttpResponse:
    logger.error("The database failed: %s", error)
    return refusal(request, 503, STORAGE_FAULT, retry_after=30)
