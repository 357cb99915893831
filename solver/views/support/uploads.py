"""Uploads that are private, and so are only ever held in memory."""

from typing import Any

from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest


class InMemory(MemoryFileUploadHandler):
    def handle_raw_input(self, *arguments: Any, **more: Any) -> None:
        """Django would put a large upload in a temporary file. Its size has been checked."""
        self.activated = True


def uploaded(request: HttpRequest, name: str) -> bytes | None:
    if not (upload := request.FILES.get(name)):
        return None
    with upload:  # Closing it frees one copy of the file.
        return bytes(upload.read())
