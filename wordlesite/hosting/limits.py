"""The limits that both the server and the application go by. Sizes are in bytes."""

from solver.screenshot import MAX_BYTES

MAX_BODY = 64_000
MAX_STAFF_BODY = 65_000_000  # This is three files at their limit.
UPLOAD_PATH = "/screenshot"
MAX_UPLOAD = MAX_BYTES + MAX_BODY  # This is a screenshot, and the form around it.
LOGIN_PLACES = 8  # This many log-ins may wait for their turn, each in a thread.
