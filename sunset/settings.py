"""Django's and Celery's settings. What a host may set is listed in docs/hosting.md."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from sunset import environment
from sunset.post import environment as post

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the pages' files inside the package; a checkout has them beside it.
_FILES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_dir()
SUNSET_URL = environment.public_url()
SUNSET_PROXY = environment.proxy()
REDIS_URL = os.environ.get("REDIS_URL", "").strip()
SWEEP_SECONDS = environment.seconds("SUNSET_SWEEP_SECONDS", default=60)
REQUESTS_A_MINUTE = 300

TELEGRAM_TOKEN = post.telegram_token()
TELEGRAM_API = post.api("SUNSET_TELEGRAM_API", "https://api.telegram.org")
DISCORD_API = post.api("SUNSET_DISCORD_API", "https://discord.com")
MAIL_SERVER = post.mail_server()
MAIL_FROM = post.mail_from(needed=bool(MAIL_SERVER))

SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = os.environ.get("SUNSET_DEBUG") == "1"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", urlsplit(SUNSET_URL).hostname or "localhost"]
CSRF_TRUSTED_ORIGINS = [SUNSET_URL] if SUNSET_URL else []
CSRF_FAILURE_VIEW = "sunset.web.errors.csrf_failure"
_HTTPS = SUNSET_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _HTTPS
SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = _HTTPS
SECURE_REDIRECT_EXEMPT = [r"^health/"]
SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds()) if _HTTPS else 0
# HSTS's `preload` lets anybody have a whole domain built into browsers as HTTPS only, which takes
# months to undo. That is for the domain's owner to choose, at the proxy.
SILENCED_SYSTEM_CHECKS = ["security.W021"]
SESSION_COOKIE_AGE = int(timedelta(days=400).total_seconds())
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'none'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        "img-src": ["'self'"],
        "connect-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
# A form has a field for each unit of an army or a battle.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

DATABASES = {"default": environment.database(DATA_DIR)}
# On SQLite a turn holds up every writer, and they wait 30 s.
_ONE_WRITER = "sqlite" in DATABASES["default"]["ENGINE"]
TURN_SECONDS = environment.seconds("SUNSET_TURN_SECONDS", default=25 if _ONE_WRITER else 120)
TURN_KILL_SECONDS = TURN_SECONDS + max(1, TURN_SECONDS // 10)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "accounts",
    "campaign",
    "armies",
    "battles",
    "tabletop",
    "sunset",
    "sunset.notify",
    "sunset.post",
    "sunset.upkeep",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "sunset.web.sessions.Confinement",
    "sunset.web.middleware.reader_preferences",
    "sunset.web.middleware.rate_limit",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "sunset.web.urls"
WSGI_APPLICATION = "sunset.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_FILES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "sunset.web.kept",
                "sunset.web.tabletop.tags",
                "sunset.web.tags",
            ],
        },
    }
]
FORM_RENDERER = "sunset.web.forms.Renderer"

# The files are served from where they lie, with no collecting step. Their address changes with
# their content, so browsers may keep them for good.
STATICFILES_DIRS = [_FILES / "static"]
STATIC_URL = f"/static/{environment.digest(_FILES / 'static')}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else int(timedelta(days=365).total_seconds())

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "sign-in"
# Axes' own defaults lock a whole address out for good after three tries.
AXES_FAILURE_LIMIT = "sunset.web.guessing.tries_allowed"
AXES_CLIENT_IP_CALLABLE = "sunset.web.guessing.address_of"
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "sunset.web.errors.attempted_name"
AXES_LOCKOUT_CALLABLE = "sunset.web.errors.locked_out"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [_FILES / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        # These two log the addresses that they call, and those hold tokens.
        "apprise": {"level": "CRITICAL"},
        "urllib3": {"level": "CRITICAL"},
    },
}

# The database says what is due, so no task waits in Redis for a time and none keeps a result.
CELERY_BROKER_URL = REDIS_URL
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# Putting fetched tasks back is needless, and trying to as Redis goes away ends the worker.
CELERY_BROKER_TRANSPORT_OPTIONS = {"ack_emulation": False}
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_TIME_LIMIT = 300
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "celerybeat-schedule")
CELERY_BEAT_SCHEDULE = {
    "sweep": {
        "task": "sunset.sweep",
        "schedule": SWEEP_SECONDS,
        "options": {"expires": SWEEP_SECONDS * 5},
    }
}
