"""The front door for a browser or a script: the pages, their fragments and the API."""
