"""Share, review and challenge links. They never expire, so every format stays readable."""
