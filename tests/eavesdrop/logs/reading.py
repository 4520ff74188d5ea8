import io
import json
import zipfile

import pytest

from eavesdrop.logs.reading import read_log
from eavesdrop.logs.remarks import UnreadableLogError


def log_of(content, **options):
    return read_log(content.encode() if isinstance(content, str) else content, **options)


def messages(content, **options):
    return [message for _, talk in log_of(content, **options).conversations() for message in talk]


def said(content, **options):
    return [(message.author, message.text) for message in messages(content, **options)]


def times(content):
    return [f"{message.at:%Y-%m-%d %H:%M}" for message in messages(content)]


def remarks(content):
    return [remark.said_in("en") for remark in log_of(content).remarks]


def fault(content, **options):
    with pytest.raises(UnreadableLogError) as raised:
        log_of(content, **options)
    return str(raised.value)


def json_lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str) else json.dumps(content, indent=1))
    return buffer.getvalue()
