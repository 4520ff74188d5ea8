"""Being called by name, as against being talked about."""

import re
from datetime import timedelta
from functools import lru_cache

from convdash.japanese.kana import fold
from eavesdrop.listener.talk import Message, Situation

CALLS_ANSWERED = 3
CALL_PERIOD = timedelta(minutes=5)
CALL_LIFE = timedelta(minutes=1)
"""How long a call waits for its answer when other messages have followed it."""

_TITLE = "(?:さん|ちゃん|くん|君|さま|様|先生)?+"
_OPENER = "(?:ねえ|ねぇ|ねー|おーい|おい|あの|じゃあ|では|ところで|ちょっと|へい|hey|hi)"
_BREAK = r"[\s、。,.!?:ー…]"
_ASKING = (
    "どう思|どうおも|教えて|おしえて|まとめて|整理して|助けて|たすけて|お願い|おねがい"
    "|(?:話題|お題)(?:を|ちょうだい|ある|出して)"
)
_QUOTED = re.compile("「[^「」]*」|『[^『』]*』")


def is_call(text: str, name: str) -> bool:
    return bool(name.strip() and _call_pattern(name).search(_QUOTED.sub("「」", fold(text))))


def find_call(situation: Situation) -> Message | None:
    """The latest call that has had no answer. In a burst it need not be the last message."""
    window, answered = situation.window, max(situation.answered_calls, default=None)
    for message in reversed(window):
        is_new = message is window[-1]
        is_stale = situation.now - message.at > CALL_LIFE or (answered is not None and message.at <= answered)
        if message.is_listener or (is_stale and not is_new):
            break
        if message.is_from_person and is_call(message.text, situation.name):
            return message
    return None


def is_over_limit(call: Message, situation: Situation) -> bool:
    return sum(call.at - answered < CALL_PERIOD for answered in situation.answered_calls) >= CALLS_ANSWERED


@lru_cache(maxsize=256)
def _call_pattern(name: str) -> re.Pattern[str]:
    called = re.escape(fold(name.strip())) + _TITLE
    forms = (
        rf"@{called}(?![a-z0-9_])",
        rf"(?:^|{_BREAK}|{_OPENER}){called}(?:{_BREAK}(?!\s*(?:って|という|が|の|を))|$|いる\?|います)",
        rf"(?:^|{_BREAK}|{_OPENER}){called}(?:は|も|なら|的には)?(?:これ|それ)?(?:{_ASKING})",
        rf"(?:{_ASKING}|ありがとう?|よろしく|こんにちは|こんばんは|おはよう){called}(?:{_BREAK}|$)",
    )
    return re.compile("|".join(forms))
