"""All settings. What can differ between hosts comes from the environment."""

import math
import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from solver import language
from solver.data import shipped
from wordlesite.hosting import network

from . import environment

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel holds templates/ and static/ inside the package; a checkout holds them beside it.
ASSET_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_folder("WORDLESITE_DATA_DIR")
MATRIX_DIR = DATA_DIR / "matrices"
PROOF_DIR = DATA_DIR / "proofs"
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "compiled"))
# Nothing here multiplies large matrices, and idle BLAS threads cost memory in every worker.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

DEBUG = False
SECRET_KEY = environment.secret_key(DATA_DIR)  # until Secret.adopt has read the database's

PUBLIC_URL = environment.origin("WORDLESITE_URL")
TRUSTED_PROXIES = environment.networks("WORDLESITE_TRUSTED_PROXIES")
RATE_LIMIT = math.ceil(environment.number("WORDLESITE_RATE_LIMIT", 6000))
HTTPS = PUBLIC_URL.startswith("https://")
ALLOWED_HOSTS = [*network.LOOPBACK]  # `serve` adds the addresses that it listens on
if PUBLIC_URL:
    ALLOWED_HOSTS.append(network.as_host(urlsplit(PUBLIC_URL).hostname or ""))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
CSRF_COOKIE_HTTPONLY = True
# HSTS for subdomains, and preloading, would bind other sites on the owner's domain.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

INSTALLED_APPS = [
    "solver",
    "wordlesite.hosting",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "django_htmx.middleware.HtmxMiddleware",  # It is first, since any refusal asks it.
    "wordlesite.hosting.middleware.forwarded",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "solver.views.support.language.middleware",
    "wordlesite.hosting.middleware.rate_limit",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "wordlesite.hosting.middleware.body_limit",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "solver.views.support.middleware.PlayerMiddleware",
]

ROOT_URLCONF = "wordlesite.urls"

TEMPLATES = [
    {
        # The players' pages. In Django's own language, rendering them takes a third of a tap.
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSET_DIR / "templates"],
        "OPTIONS": {"environment": "solver.views.support.jinja.environment"},
    },
    {
        # The admin's, ours among them in solver/templates/.
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["solver.admin.filters"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES = {"default": environment.database("DATABASE_URL", DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHES: dict[str, dict[str, Any]] = {  # for the look-ahead's plans
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}
if _redis := environment.redis_url("CACHE_URL"):
    CACHES["default"] = {
        "BACKEND": "wordlesite.hosting.cache.OptionalRedisCache",
        "LOCATION": _redis,
        "OPTIONS": {"socket_connect_timeout": 0.25, "socket_timeout": 0.25},
    }
CACHES["default"] |= {"TIMEOUT": 24 * 60 * 60, "KEY_PREFIX": "wordlesite"}

# Cookies ignore the port, so with Django's own names another app on this host would replace ours.
CSRF_COOKIE_NAME = "wordlesite_csrf"
CSRF_FAILURE_VIEW = "solver.views.support.errors.csrf_failure"
# These are the admin's log-in. A player's sessions go by their own cookie.
SESSION_COOKIE_NAME = "wordlesite_admin"
SESSION_COOKIE_PATH = "/admin/"
SESSION_COOKIE_AGE = 14 * 24 * 60 * 60

MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"  # It needs no cookie.

# The admin takes pasted lists as large as a file, and can select every past answer at once.
DATA_UPLOAD_MAX_MEMORY_SIZE = 25_000_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

HIDDEN_LISTS = environment.choices("WORDLESITE_HIDDEN_LISTS", shipped.ON_DEMAND)

NYT_URL = environment.url("WORDLESITE_NYT_URL", "https://www.nytimes.com/svc/wordle/v2")
SYNC_DAILY = environment.flag("WORDLESITE_SYNC_DAILY")
SYNC_PAUSE = environment.number("WORDLESITE_SYNC_PAUSE", 0.5)  # seconds between requests

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSET_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

LANGUAGE_CODE = "en-gb"
LANGUAGES = [(code, each.tag) for code, each in language.TAGS.items()]
LANGUAGE_COOKIE_NAME = "wordlesite_language"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "wordlesite.hosting.logs.WithoutTokens",
            "format": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},  # scanners would fill the log with tracebacks
    },
}
