"""A stand-in for the NYT's daily file, on loopback."""

import json
import threading
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from solver.days import FIRST_PUZZLE, last_ended_day


def puzzle(day, solution="cigar", **changes):
    body = {
        "solution": solution,
        "print_date": str(day),
        "days_since_launch": (day - FIRST_PUZZLE).days,
    }
    return 200, {}, json.dumps(body | changes)


def leave_days_to_fetch(site, count):
    """Give a site every day's answer but the last few, which saves it thousands of requests."""
    known = (last_ended_day() - FIRST_PUZZLE).days + 1 - count
    lines = (f"{FIRST_PUZZLE + timedelta(number)},rebut\n" for number in range(known))
    (site.folder / "days.csv").write_text("".join(lines))
    assert site.run("import_answers", "days.csv").returncode == 0
    return site


class MockNyt(ThreadingHTTPServer):
    """Answers CIGAR, unless `replies[day]` holds replies, or functions, to use up first."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/svc"
        self.replies, self.asked = {}, []
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path  # As a proxy, it is given the whole address.
        day = date.fromisoformat(path.removeprefix("/svc/").removesuffix(".json"))
        self.server.asked.append(day)
        reply = (self.server.replies.get(day) or [puzzle(day)]).pop(0)
        if callable(reply):
            reply()
            return
        status, headers, body = reply
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass
