"""Making a link, and opening one without a spoiler."""
