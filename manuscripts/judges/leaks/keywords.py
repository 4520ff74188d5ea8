"""Forbidden keywords, in any spelling."""

import re
from collections.abc import Iterator

from convdash.japanese.sentences import Span
from convdash.japanese.tokens import tokenize
from manuscripts.bible.entries import Secret
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Finding, Severity
from manuscripts.judges.leaks.reporting import find_allowed, is_within, report
from manuscripts.judges.spelling import find_phrase

_JOINTS = re.compile("(?<=[一-鿿ァ-ー]{2})の?(?=[一-鿿ァ-ー]{2})")
_LONGEST_COMPOUND = 16


def find_keywords(episode: Episode, secret: Secret) -> Iterator[Finding]:
    for keyword in secret.forbidden_keywords:
        wordings = {keyword, *_parted(keyword, episode.prose.text)}
        spans = sorted({span for it in wordings for span in find_phrase(episode.analysis, it)})
        allowed = find_allowed(episode, secret) if spans else []
        for span in spans:
            if not is_within(span, allowed):
                stand_in = _stand_in(episode, span, keyword, secret)
                yield report(
                    "forbidden-keyword", Severity.ERROR, span, secret, told=keyword, replacement=stand_in
                )


def _parted(keyword: str, text: str) -> Iterator[str]:
    """A compound as the text parts or joins it: 公爵家の令嬢, 新聞を配達, 余命は半年, 帳簿改竄."""
    for joint in _JOINTS.finditer(keyword[:_LONGEST_COMPOUND]):
        head, tail = keyword[: joint.start()], keyword[joint.end() :]
        if head in text and tail in text:
            first = tokenize(tail)[0]
            is_a_deed = first.pos[2] == "サ変可能" and first.surface == tail
            is_an_amount = first.pos[1] == "数詞" or tail.startswith("半")
            joints = ["", "の", "家の", *["を"] * is_a_deed, *["は", "が", "あと", "はあと"] * is_an_amount]
            yield from (head + it + tail for it in joints if head + it + tail in text)


def _stand_in(episode: Episode, span: Span, keyword: str, secret: Secret) -> str | None:
    """An allowed expression for the same thing: 古びた鍵 can replace 王家の鍵, but never 王家の墓."""
    sentence = episode.analysis.sentence_at(span.start)
    around = [
        token
        for token in (sentence.tokens if sentence else ())
        if token.start < span.start <= token.end or token.start <= span.end < token.end
    ]
    head = tokenize(keyword)[-1]
    if head.pos[0] != "名詞" or any(token.pos[0] in ("名詞", "接頭辞", "接尾辞") for token in around):
        return None
    return next(
        (
            hint
            for hint in secret.allowed_expressions
            if hint.endswith(head.surface)
            and tokenize(hint)[-1].lemma == head.lemma
            and not any(forbidden in hint for forbidden in secret.forbidden_keywords)
        ),
        None,
    )
