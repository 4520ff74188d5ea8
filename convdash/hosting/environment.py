"""Reading settings from the environment, with errors that name the variable."""

import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

T = TypeVar("T")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def count(name: str, default: int, *, least: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}")
    if int(value) < least:
        raise ImproperlyConfigured(f"{name} must be {least} or more, not {value}")
    return int(value)


def url(name: str, *schemes: str) -> str:
    value = text(name)
    if value and not value.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{s}://' for s in schemes)}")
    _parse(name, lambda: urlsplit(value).port)
    return value


def database(data_dir: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_dir / "convdash.sqlite3"}
    if address := url("DATABASE_URL", "postgres", "postgresql", "sqlite"):
        config = _parse("DATABASE_URL", lambda: Env.db_url_config(address))
    if config["ENGINE"].endswith("sqlite3"):
        # IMMEDIATE takes the write lock up front: a transaction that upgrades later cannot wait for it.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL"
        options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": pragmas}
        return {**config, "ENGINE": "convdash.hosting.sqlite", "OPTIONS": options, "CONN_MAX_AGE": None}
    _require("psycopg", "DATABASE_URL", extra="postgres")
    # Left to itself the pool backs off for minutes, and would be that late in finding PostgreSQL back.
    pool = {"min_size": 2, "max_size": 20, "timeout": 10, "reconnect_timeout": 2}
    options = {"pool": pool, "connect_timeout": 10, **config.get("OPTIONS", {})}
    return {**config, "OPTIONS": options, "CONN_MAX_AGE": 0}


def channel_layer() -> dict[str, Any]:
    address = url("REDIS_URL", "redis", "rediss", "unix")
    if not address:
        return {"BACKEND": "convdash.sockets.layer.InProcessLayer"}
    _require("channels_redis", "REDIS_URL", extra="redis")
    # redis-py's own timeout is shorter than the layer's idle receive, and its pool stops at 100.
    host = {"address": address, "socket_timeout": 15, "max_connections": 2000}
    return {"BACKEND": "channels_redis.core.RedisChannelLayer", "CONFIG": {"hosts": [host]}}


def cache() -> dict[str, Any]:
    """Where throttles count: in Redis if processes must share the count."""
    if address := text("REDIS_URL"):
        return {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": address}
    return {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 10_000}}


def mail() -> dict[str, Any]:
    """Django's ``EMAIL_*`` settings, or nothing where the site sends no mail."""
    address = url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl", "consolemail", "filemail")
    return _parse("EMAIL_URL", lambda: Env.email_url_config(address)) if address else {}


def _parse(name: str, parse: Callable[[], T]) -> T:
    try:
        return parse()
    except ValueError:
        # The cause may quote the value, which may hold a password.
        raise ImproperlyConfigured(f"{name} is not a valid URL") from None


def _require(module: str, name: str, *, extra: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(f'{name} needs the "{extra}" extra: pip install ".[{extra}]"')
