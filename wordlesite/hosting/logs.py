"""The log's format. Django logs a failed request's path, which may be a secret link's."""

import logging
import re

TOKEN = re.compile(r"(?<=/join/)[0-9a-f]+")  # This is a device's, or a group's.


class WithoutTokens(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return TOKEN.sub("...", super().format(record))
