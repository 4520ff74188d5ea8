"""A Slack workspace's export, or one day's file from it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from convdash.archives import ArchiveError, is_zip, read_zip
from eavesdrop.logs.records import Moment, Record, read_array
from eavesdrop.logs.remarks import Place, Remark, UnreadableLogError
from eavesdrop.logs.source import JAPAN, MEGABYTES, MOST_BYTES, Entry, Source, read_text

NAME = "slack"

_DAY = re.compile(r"(?:.*/)?(?P<channel>[^/]+)/\d{4}-\d\d-\d\d\.json")
_ONE_DAY = re.compile(r'\[\s*(?:\]|\{.*"ts"\s*:)', re.DOTALL)
_TALK = (None, "bot_message", "file_share", "me_message", "reply_broadcast", "thread_broadcast")
_MARKUP = re.compile(r"<(?P<sign>[@#!]|(?=\w+:))(?P<target>[^<>|]*)(?:\|(?P<label>[^<>]*))?>")


class _Profile(Record):
    display_name: str | None = None
    real_name: str | None = None
    name: str | None = None

    @property
    def shown(self) -> str | None:
        return self.display_name or self.real_name or self.name


class _Listed(_Profile):
    """A user or a channel."""

    id: str
    profile: _Profile = _Profile()
    is_bot: bool = False


class _Message(Record):
    type: str
    ts: Moment
    text: str = ""
    user: str | None = None
    user_profile: _Profile = _Profile()
    username: str | None = None
    subtype: str | None = None
    bot_id: str | None = None
    thread_ts: Moment | None = None


def recognises(source: Source) -> bool:
    return is_zip(source.data) or bool(_ONE_DAY.match(source.opening))


def read(source: Source) -> Iterator[Entry | Remark]:
    if not is_zip(source.data):
        yield from _read_day(source.text, "", "", {})
        return
    try:
        files = read_zip(source.data, limit=MOST_BYTES)
    except ArchiveError as error:
        raise UnreadableLogError(error.fault.name, Place(member=error.member), megabytes=MEGABYTES) from None
    directory = {
        listed.id: listed
        for path, data in files.items()
        if PurePosixPath(path).name in ("users.json", "channels.json")
        for _, listed in read_array(read_text(data, path), _Listed, member=path)
    }
    for channel, path in _days(files, source.channel.removeprefix("#")):
        yield from _read_day(read_text(files[path], path), path, channel, directory)


def _days(files: Mapping[str, bytes], only: str) -> list[tuple[str, str]]:
    days = sorted((day["channel"], path) for path in files if (day := _DAY.fullmatch(path)))
    if not days:
        raise UnreadableLogError("not-slack")
    if only and only not in dict(days):
        raise UnreadableLogError("no-channel", channel=only, channels=", ".join(list(dict(days))[:30]))
    return [(channel, path) for channel, path in days if only in ("", channel)]


def _read_day(
    text: str, path: str, channel: str, directory: Mapping[str, _Listed]
) -> Iterator[Entry | Remark]:
    # Slack does not always keep a day in order: a thread's replies can follow their parent.
    for place, message in sorted(read_array(text, _Message, member=path), key=lambda item: item[1].ts):
        if message.type != "message" or message.subtype not in _TALK:
            yield Remark("notices", place)
            continue
        user = directory.get(message.user or "")
        name = _name(user) or message.user_profile.shown or message.username or message.user or message.bot_id
        has_no_person = message.subtype == "bot_message" or message.user in (None, "USLACKBOT")
        yield Entry(
            place,
            name or "Slack",
            _plain(message.text, directory),
            message.ts.astimezone(JAPAN),
            is_bot=bool(has_no_person or message.bot_id or (user and user.is_bot)),
            key=str(message.ts),
            answering=str(message.thread_ts or ""),
            channel=channel,
        )


def _name(listed: _Listed | None) -> str | None:
    return (listed.profile.shown or listed.shown) if listed else None


def _plain(text: str, directory: Mapping[str, _Listed]) -> str:
    def shown(markup: re.Match[str]) -> str:
        sign, target, label = markup.groups()
        if sign == "!":
            return label or f"@{target}"
        return f"{sign}{label or _name(directory.get(target)) or target}"

    # Slack escapes these three alone, where html.unescape would also take the &copy of a URL.
    return _MARKUP.sub(shown, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
