"""Settings. Everything that an operator may change comes from the environment."""

import os
import re
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from dicepoker_site.assets import ASSETS, static_fingerprint
from dicepoker_site.data_folder import create_data_folder, secret_key

DATA_DIR = create_data_folder()
SECRET_KEY = os.environ.get("DICEPOKER_SECRET_KEY") or secret_key()
DEBUG = os.environ.get("DICEPOKER_DEBUG") == "1"

# The address of a site behind a proxy. Without one, a laptop answers to any name it is given.
PUBLIC_URL = os.environ.get("DICEPOKER_PUBLIC_URL", "").rstrip("/")
if PUBLIC_URL and not re.fullmatch(r"https?://[^/:][^/]*", PUBLIC_URL):
    raise ImproperlyConfigured("DICEPOKER_PUBLIC_URL must look like https://poker.example.edu")
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "*"]
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore this header over plain http, and complain about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# `dicepoker serve` sets these. Any other server keeps to itself how it listens.
SERVE_PORT = int(os.environ.get("DICEPOKER_SERVE_PORT", "0"))
SERVE_LAN = os.environ.get("DICEPOKER_SERVE_LAN") == "1"

INSTALLED_APPS = [
    "dicepoker_site.games.dice",
    "dicepoker_site.games.trees",
    "dicepoker_site.games.cards",
    "dicepoker_site.challenges",
    "dicepoker_site.classroom",
    "dicepoker_site.leaderboard",
    "dicepoker_site.play",
    "dicepoker_site.players",
    "dicepoker_site.review",
    "dicepoker_site.web",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]
# The game of the home page, and of any request that names none.
DEFAULT_GAME = "dice"

MIDDLEWARE = [
    "dicepoker_site.web.health.health_check",
    "django.middleware.security.SecurityMiddleware",
    "dicepoker_site.web.middleware.ContentSecurityPolicy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "dicepoker_site.web.middleware.ExplainRefusals",
]

ROOT_URLCONF = "dicepoker_site.urls"
ASGI_APPLICATION = "dicepoker_site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "dicepoker_site.web.slots",
                "dicepoker_site.web.templatetags.figures",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

# A new address for each version lets phones keep the files, and not ask again at every round.
STATIC_URL = f"static/{static_fingerprint()}/"
STATICFILES_DIRS = [ASSETS / "static"]


def require_server_extra(setting: str, module: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(f"{setting} needs the server extra: uv sync --extra server")


# How long a write waits for another before the player is told to try again.
LOCK_TIMEOUT_SECONDS = 5
database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3"}
if os.environ.get("DATABASE_URL"):
    database = dict(dj_database_url.config())
    if not database["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end in the database's name.")
else:
    database["NAME"] = DATA_DIR / "dicepoker.sqlite3"
if database["ENGINE"].endswith("sqlite3"):
    database["CONN_MAX_AGE"] = None
    database["OPTIONS"] = {
        # FULL: an answered action survives a power cut.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
        "timeout": LOCK_TIMEOUT_SECONDS,
    }
else:
    require_server_extra("DATABASE_URL", "psycopg_pool")
    # Every request has a thread of its own, so lasting connections would pile up.
    database["OPTIONS"] = {
        "pool": {"min_size": 2, "max_size": 20, "timeout": 2 * LOCK_TIMEOUT_SECONDS},
        "options": f"-c lock_timeout={LOCK_TIMEOUT_SECONDS}s",
        **database.get("OPTIONS", {}),
    }
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}
if REDIS_URL := os.environ.get("REDIS_URL"):
    if urlsplit(REDIS_URL).scheme not in ("redis", "rediss", "unix"):
        raise ImproperlyConfigured("REDIS_URL must look like redis://127.0.0.1:6379")
    require_server_extra("REDIS_URL", "channels_redis")
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.core.RedisChannelLayer",
        # The layer waits 5 s for each message, which is also redis-py's default timeout.
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 15}]},
    }
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
    }

AUTH_USER_MODEL = "players.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "players:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "play:home"
# The cookie is a guest's only key to their matches.
SESSION_COOKIE_AGE = 365 * 24 * 3600
# The site takes no uploads.
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
FILE_UPLOAD_HANDLERS: list[str] = []

USE_I18N = False
# Django would otherwise set the process's zone to Chicago.
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Without this, Django sends errors only by e-mail while DEBUG is off.
    "loggers": {"django": {"handlers": [], "level": "WARNING"}},
}
