"""A stand-in for the NYT's daily file, on loopback."""

import json
import threading
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from solver.days import FIRST_PUZZLE


def puzzle(day, solution="cigar", **changes):
    body = {
        "solution": solution,
        "print_date": str(day),
        "days_since_launch": (day - FIRST_PUZZLE).days,
    }
    return 200, {}, json.dumps(body | changes)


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
        day = date.fromisoformat(self.path.removeprefix("/svc/").removesuffix(".json"))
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
