"""Log records as JSON lines, without keys, addresses of pages or anything that a user wrote."""

import json
import logging
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime

_OURS = ("convdash", "eavesdrop", "game", "manuscripts")
# Their messages name a cause, such as a full disk. Any other exception's may quote its input.
_TELLING = frozenset(
    {"OperationalError", "OSError", "ConnectionError", "ImproperlyConfigured", "DisallowedHost"}
)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": _message(record),
        }
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            entry["route"] = match.route  # The path itself may hold an invitation or a reset token.
        if status := getattr(record, "status_code", None):
            entry["status"] = status
        if record.exc_info and record.exc_info[1]:
            entry["errors"] = list(_describe(record.exc_info[1]))
        return json.dumps(entry, ensure_ascii=False)


def _message(record: logging.LogRecord) -> str:
    """Our own messages are written to be safe. Of a library's, only the fixed words are."""
    if record.name.partition(".")[0] in _OURS:
        return record.getMessage()
    if record.name == "django.request" or record.name.startswith("django.security"):
        return "A request failed"
    return str(record.msg).partition("\n")[0]


def _describe(error: BaseException | None) -> Iterator[dict[str, object]]:
    """The error, then each that led to it."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        frames = traceback.extract_tb(error.__traceback__)
        is_telling = any(kind.__name__ in _TELLING for kind in type(error).__mro__)
        yield {
            "type": f"{type(error).__module__}.{type(error).__qualname__}",
            **({"message": str(error).partition("\n")[0]} if is_telling else {}),
            "frames": [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames],
        }
        error = error.__cause__ or error.__context__
