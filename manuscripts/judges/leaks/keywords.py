"""Forbidden keywords, in any spelling."""

from collections.abc import Iterator

from convdash.japanese.sentences import Span
from convdash.japanese.tokens import tokenize
from manuscripts.bible.entries import Secret
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Finding, Severity
from manuscripts.judges.leaks.reporting import find_allowed, is_within, report
from manuscripts.judges.spelling import find_phrase


def find_keywords(episode: Episode, secret: Secret) -> Iterator[Finding]:
    for keyword in secret.forbidden_keywords:
        spans = find_phrase(episode.analysis, keyword)
        allowed = find_allowed(episode, secret) if spans else []
        for span in spans:
            if not is_within(span, allowed):
                stand_in = _stand_in(episode, span, keyword, secret)
                yield report(
                    "forbidden-keyword", Severity.ERROR, span, secret, told=keyword, replacement=stand_in
                )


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
