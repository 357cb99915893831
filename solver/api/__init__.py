"""A request for advice and its reply, as the API, the commands and the page's links spell them."""
