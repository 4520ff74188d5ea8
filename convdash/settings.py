"""Settings, safe with nothing configured. Importing them touches no file. See docs/configuration.md."""

from datetime import timedelta
from pathlib import Path

from django.utils.functional import SimpleLazyObject
from platformdirs import user_data_dir

from convdash.hosting import datafolder
from convdash.hosting import environment as env

DATA_DIR = Path(env.text("CONVDASH_DATA_DIR", user_data_dir("convdash"))).expanduser().absolute()
SECRET_KEY = env.text("CONVDASH_SECRET_KEY") or SimpleLazyObject(lambda: datafolder.secret_key(DATA_DIR))
DEBUG = env.text("CONVDASH_DEBUG") == "1"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.text("CONVDASH_HOSTS").replace(",", " ").split()]

BEHIND_PROXY = env.text("CONVDASH_BEHIND_PROXY") == "1"
if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "convdash",
    "convdash.players",
    "convdash.progress",
    "convdash.llm",
    "convdash.monitoring",
    "game",
    "manuscripts",
    "eavesdrop",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_tasks",
    "django_tasks_db",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "convdash.middleware.ContentSecurityPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "convdash.refusals.TryLaterMiddleware",
    "convdash.players.middleware.preferences",
]

ROOT_URLCONF = "convdash.urls"
ASGI_APPLICATION = "convdash.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": env.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {"default": env.channel_layer()}
CACHES = {"default": env.cache()}
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
SESSION_ENGINE = "convdash.players.sessions"
SESSION_COOKIE_AGE = 60 * 24 * 60 * 60
NEW_PLAYERS_AN_HOUR = env.count("CONVDASH_NEW_PLAYERS_AN_HOUR", 200)
BUSY_AFTER_MS = env.count("CONVDASH_BUSY_AFTER_MS", 20)
LOGIN_URL = "players:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"

# Account and address together, so that one pupil's mistakes never lock out the classroom.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "convdash.players.names.attempted_username"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "players/locked_out.html"

_mail = env.mail()
vars().update(_mail)
MAIL_CONFIGURED = bool(_mail)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.text("CONVDASH_FROM_EMAIL", "convdash@localhost")

LLM_API_KEY = env.text("OPENAI_API_KEY")
LLM_BASE_URL = env.url("OPENAI_BASE_URL", "https", "http")
LLM_MODEL = env.text("CONVDASH_MODEL", "gpt-4o-mini")
LLM_TRANSCRIPTION_MODEL = env.text("CONVDASH_TRANSCRIPTION_MODEL", "whisper-1")
LLM_LISTENER_MODEL = env.text("EAVESDROP_JUDGE_MODEL")
LLM_CONTEXT_CHARACTERS = env.count("CONVDASH_CONTEXT_CHARACTERS", 12_000, least=100)
LLM_PLAYER_DAILY_TOKENS = env.count("CONVDASH_PLAYER_DAILY_TOKENS", 300_000)
LLM_SITE_DAILY_TOKENS = env.count("CONVDASH_SITE_DAILY_TOKENS", 10_000_000)

DISCORD_TOKEN = env.text("CONVDASH_DISCORD_TOKEN")
EAVESDROP_INTERVAL_MINUTES = env.count("EAVESDROP_MIN_INTERVENTION_INTERVAL_MINUTES", 10)

API_REQUESTS_A_MINUTE = env.count("CONVDASH_API_REQUESTS_A_MINUTE", 240)
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["convdash.api.authentication.TokenAuthentication"],
    "DEFAULT_PAGINATION_CLASS": "convdash.api.pagination.Pagination",
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_THROTTLE_CLASSES": ["convdash.api.throttling.RequestThrottle"],
    "EXCEPTION_HANDLER": "convdash.api.errors.handle_exception",
    "COERCE_DECIMAL_TO_STRING": False,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "ConvDash API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "DESCRIPTION": "Leaderboards and the catalogue for anyone; your own data and scoring with a token.",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["convdash.api.schema.add_shared_responses"],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
CORS_URLS_REGEX = r"^/api/v1/(leaderboards|modes|characters|achievements|schema)/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_METHODS = ["GET", "HEAD", "OPTIONS"]
CORS_ALLOW_HEADERS = ["authorization", "if-none-match"]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After"]

LANGUAGE_CODE = "ja"
LANGUAGES = [("ja", "日本語"), ("en", "English")]
LOCALE_PATHS = [Path(__file__).parent / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "Asia/Tokyo"

STATIC_URL = "/static/"
MEDIA_ROOT = DATA_DIR / "uploads"
MEDIA_URL = "/uploads/"
DATA_UPLOAD_MAX_MEMORY_SIZE = 13_000_000  # The longest manuscript, as JSON with every character escaped.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000  # A bible entry's form has several fields for each of its rows.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "convdash.hosting.logs.JsonFormatter"},
        "line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line" if DEBUG else "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}
