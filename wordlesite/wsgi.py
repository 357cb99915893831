"""The application, for another WSGI server. Let each worker import it: do not preload."""

import os

import django
from django.core.handlers.wsgi import WSGIHandler


def _application() -> WSGIHandler:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordlesite.settings")
    django.setup()
    from wordlesite.hosting import housekeeping, startup

    startup.prepare_database()
    startup.collect_static()
    startup.warm_up()
    housekeeping.start()
    return WSGIHandler()


application = _application()
