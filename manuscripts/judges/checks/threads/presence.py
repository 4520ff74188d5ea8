"""A thread that is not where its record puts it, or is where it should not be."""

import re
from collections.abc import Iterator

from convdash.japanese.sentences import Span
from convdash.japanese.tokens import tokenize
from manuscripts.bible.entries import Status
from manuscripts.judges.checks.threads.standing import OPEN, Standing
from manuscripts.judges.findings import Finding, Severity
from manuscripts.judges.spelling import find_phrase

_FAMILIAR = re.compile(
    "(?:例の|あの|いつもの|くだんの|件の|(?:もらっ|貰っ|預かっ|受け取っ|拾っ|見つけ|託され|渡され)た)、?$"
)
_CONTENT = ("名詞", "動詞", "形容詞", "形状詞")


def find_missing(standing: Standing) -> Iterator[Finding]:
    for move in standing.moves:
        if move.episode == standing.number and move.status in (*OPEN, Status.REVEALED):
            if not _is_held(standing, move.status):
                keywords = "」「".join(standing.thread.keywords)
                cited = standing.cite(move)
                yield standing.report(
                    "not-in-episode", Severity.WARNING, cited, status=move.status, words=keywords
                )
            return


def _is_held(standing: Standing, status: Status) -> bool:
    """銀の小さな鍵 holds 銀の鍵, and a payoff may come in the words that were forbidden until then."""
    thread, analysis = standing.thread, standing.case.episode.analysis
    hints = [it for it in thread.allowed_expressions if _is_distinctive(it) or not thread.keywords]
    if standing.mentions or any(find_phrase(analysis, hint) for hint in hints):
        return True
    if any(keyword in analysis.prose.text for keyword in thread.keywords):  # The 咳 of 咳きこむ.
        return True
    freed = [it for it in standing.case.bible.secrets if it.id == thread.id and status is Status.REVEALED]
    if any(find_phrase(analysis, word) for secret in freed for word in secret.forbidden_keywords):
        return True
    wanted = [words for words in map(_content_words, thread.keywords) if len(words) > 1]
    lemmas = ({token.lemma for token in sentence.tokens} for sentence in analysis.sentences)
    return any(words <= sentence for sentence in lemmas for words in wanted)


def _is_distinctive(hint: str) -> bool:
    """A hint such as 数えるように could be said of anything."""
    kinds = [token.pos[0] for token in tokenize(hint) if token.pos[0] in ("名詞", "動詞", "形容詞", "副詞")]
    return "名詞" in kinds or len(kinds) > 1


def find_untimely(standing: Standing) -> Iterator[Finding]:
    """Shown before it is planted, or after it is abandoned."""
    moves, number = standing.moves, standing.number
    if any(move.episode == number for move in moves):
        return
    if standing.status is Status.REGISTERED and all(
        it.status not in OPEN for it in moves if it.episode < number
    ):
        rule, move = "shown-before-planting", next((it for it in moves if it.status is Status.PLANTED), None)
    elif standing.status is Status.ABANDONED and not standing.case.episode.flashback:
        abandoned = (it for it in reversed(moves) if it.status is Status.ABANDONED and it.episode < number)
        rule, move = "shown-after-abandoning", next(abandoned, None)
    else:
        return
    if move and standing.mentions:
        certain = [span for span in standing.mentions if _is_the_thing(standing, span)]
        severity = Severity.WARNING if certain else Severity.INFO
        span = (certain or standing.mentions)[0]
        yield standing.report(rule, severity, standing.cite(move), span, episode=move.episode)


def _is_the_thing(standing: Standing, span: Span) -> bool:
    """A bare 鍵 may be any key, unlike 銀の鍵 or 例の鍵."""
    text = standing.case.episode.prose.text
    is_familiar = _FAMILIAR.search(text, max(0, span.start - 8), span.start)
    return bool(is_familiar) or len(_content_words(text[span.start : span.end])) > 1


def _content_words(phrase: str) -> set[str]:
    return {token.lemma for token in tokenize(phrase) if token.pos[0] in _CONTENT}
