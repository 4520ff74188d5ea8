"""LINE on a computer: time, name and text between spaces."""

import re
from collections.abc import Iterator

from eavesdrop.logs.forms.line.names import Names
from eavesdrop.logs.forms.line.stamps import TIME, is_date
from eavesdrop.logs.forms.line.transcript import Transcript
from eavesdrop.logs.remarks import Remark
from eavesdrop.logs.source import Entry, Source

NAME = "line-desktop"

_NOTICE = (
    r"(?:メッセージの送信を取り消しました|(?:グループ|トーク)に(?:参加|招待|追加)しました|退[会出]しました"
    r"|(?:アルバム|ノート)[をに](?:作成|投稿)しました|通話が(?:開始されました|終了しました)"
    r"|unsent a message|(?:joined|left|to) the (?:group|chat))[。.]?\s*$"
)
_IS_NOTICE = re.compile(_NOTICE)
# One word after a time, as in "10:00 集合", is a line of someone's text.
_STAMP = re.compile(rf"{TIME} (?P<head>[^ ]+ .*|.*{_NOTICE})")
_ENGLISH_NOTICE = re.compile("(?:unsent|joined|left|invited|added) ")


def recognises(source: Source) -> bool:
    return is_date(source.opening.partition("\n")[0])


def read(source: Source) -> Iterator[Entry | Remark]:
    lines = source.text.split("\n")
    heads = (stamp["head"] for line in lines if (stamp := _STAMP.match(line)))
    names = Names(head for head in heads if not _IS_NOTICE.search(head))
    met: set[str] = set()
    for block in Transcript(lines, _STAMP, is_message=names.is_repeated, spaced=False).blocks():
        author, first = names.split(block.head)
        is_talk = first and names.is_known(author) and not _ENGLISH_NOTICE.match(first)
        if _IS_NOTICE.search(block.head) and not is_talk:
            yield Remark("notices", block.place)
            continue
        if author not in met and not names.is_sure(author):
            yield Remark("unsure-name", block.place, {"name": author})
        met.add(author)
        yield Entry(block.place, author, "\n".join([first, *block.more]).strip(), block.at)
