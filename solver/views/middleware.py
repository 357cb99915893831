"""The errors that any view can meet, turned into clear replies."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from solver.engine.advice import NotNowError
from solver.engine.types import InputError
from solver.runtime.lexicons import NotReadyError, UnknownListError

from .refusal import refusal

logger = logging.getLogger(__name__)

STILL_WORKING = "The site is still working that out."
STORAGE_FAULT = "The site's storage is full, read-only or out of reach, so nothing was changed."


class ErrorMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        match error:
            case UnknownListError():
                return refusal(request, 404, str(error))
            case InputError():
                return refusal(request, 400, str(error))
            case NotReadyError():
                return refusal(request, 503, str(error), retry_after=2)
            case NotNowError():
                return refusal(request, 503, STILL_WORKING, retry_after=3)
            case OperationalError() | InterfaceError():
                logger.error("The database failed: %s", error)
                return refusal(request, 503, STORAGE_FAULT, retry_after=30)
        return None
