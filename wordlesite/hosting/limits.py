"""The limits that both the server and the application go by. Sizes are in bytes."""

from typing import NamedTuple

from solver import screenshot
from solver.chats import messages
from solver.language import Text

MAX_BODY = 64_000
MAX_STAFF_BODY = 65_000_000  # This is three files at their limit.
LOGIN_PLACES = 8  # This many log-ins may wait for their turn, each in a thread.


class Upload(NamedTuple):
    most: int  # This allows for the form around the file.
    refusal: Text


# These go by how the path starts.
UPLOADS = {
    "/screenshot": Upload(screenshot.MAX_BYTES + MAX_BODY, screenshot.TOO_LARGE),
    "/progress/import": Upload(messages.MOST_BYTES + MAX_BODY, messages.TOO_LARGE),
}
MAX_UPLOAD = max(upload.most for upload in UPLOADS.values())


def upload_to(path: str) -> Upload | None:
    return next((upload for start, upload in UPLOADS.items() if path.startswith(start)), None)
