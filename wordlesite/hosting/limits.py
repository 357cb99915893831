"""How much a request may send, in bytes. Both the server and the middleware go by these."""

from solver.screenshot import MAX_BYTES

MAX_BODY = 64_000
MAX_STAFF_BODY = 65_000_000  # This is three files at their limit.
UPLOAD_PATH = "/screenshot"
MAX_UPLOAD = MAX_BYTES + MAX_BODY  # This is a screenshot, and the form around it.
