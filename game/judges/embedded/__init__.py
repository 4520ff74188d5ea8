"""The judge that needs no key and no network."""

import re

from convdash.japanese.tokens import tokenize
from game.judges.verdict import Engine, Exchange, Flaw, Mark, Verdict
from game.scoring import Aspects

_FEELING = re.compile("わかる|分かる|大変|いいね|いいな|いいです|すご|おめでと|大丈夫|嬉し|楽し|残念")
_TIPS = {
    Flaw.EMPTY: {"ja": "ひとことでも返してみよう", "en": "Say something, even a word"},
    Flaw.NOT_JAPANESE: {"ja": "日本語で返してみよう", "en": "Reply in Japanese"},
    Flaw.CURT: {"ja": "質問や自分の経験を足してみよう", "en": "Add a question or your story"},
    None: {"ja": "相手の言葉を拾って質問しよう", "en": "Ask about what they said"},
}


def judge(exchange: Exchange) -> Verdict:
    """Score a reply and say why."""
    reply = exchange.reply
    flaw, marks = None, []
    if not reply.strip():
        flaw, aspects = Flaw.EMPTY, Aspects(0, 0, 0, 0)
    elif not re.search("[ぁ-ヿ]", reply):
        flaw, aspects = Flaw.NOT_JAPANESE, Aspects(10, 5, 5, 5)
    elif len(reply) < 7:
        flaw, aspects = Flaw.CURT, Aspects(60, 40, 20, 30)
    else:
        said = {token.lemma for token in tokenize(exchange.line[-500:]) if token.pos[0] == "名詞"}
        picks_up = any(token.lemma in said for token in tokenize(reply))
        reason = {"ja": "共感", "en": "Empathy"}[exchange.language]
        marks = [Mark(*found.span(), earned=True, reason=reason) for found in _FEELING.finditer(reply)]
        aspects = Aspects(
            naturalness=90 if picks_up else 75,
            empathy=88 if marks else 50,
            topic_expansion=88 if re.search("[?？]", reply) else 45,
            emotion=82 if re.search("[!！]", reply) else 50,
        )
    return Verdict(aspects, _TIPS[flaw][exchange.language], Engine.EMBEDDED, version(), tuple(marks), flaw)


def hint(exchange: Exchange) -> str:
    """Say what an unfinished reply needs next."""
    return judge(exchange).advice


def version() -> str:
    return "rules-0"


def warm_up() -> None:
    """Load everything now, so that the first player does not wait."""
    tokenize("こんにちは")
