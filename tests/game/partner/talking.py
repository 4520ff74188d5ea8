"""A small script, and a way to play it, for tests of what the partner does."""

from dataclasses import replace

from game.judges.verdict import Engine, Flaw, Verdict
from game.partner.embedded import Memory, Script, Speech, continue_talk, open_talk
from game.partner.phrasebook import fill
from game.partner.script import Beat, Feeling, Flow, Position, Scene
from game.scoring import Aspects
from tests.game.partner.shipped import phrasebook

BOOK = phrasebook("polite")


def beat(line: str, feeling: Feeling = Feeling.NEUTRAL, answers: dict[str, str] | None = None) -> Beat:
    return Beat(
        line=line,
        feeling=feeling,
        answers=answers or {},
        example="{me}さん、例です。",
        why_ja="理由",
        why_en="Why",
    )


def scene(key: str, *beats: Beat, position: Position = Position.MIDDLE) -> Scene:
    return Scene(key=key, position=position, topic=key, beats=beats)


OPENING = scene("hello", beat("{me}です。お名前は？", Feeling.QUESTION), position=Position.OPENING)
CLOSING = scene("bye", beat("そろそろ帰ります。"), position=Position.CLOSING)
BREAD = scene(
    "bread",
    beat(
        "食パンを焼いたら、硬くなりました。",
        Feeling.BAD,
        {
            "why 原因 失敗": "イーストが古かったんです。",
            "where 場所": "家の台所で焼きました。",
            "long 時間": "五時間かかりました。",
            "一人 友達": "一人で作りました。",
        },
    ),
    beat("でも、うちの犬は喜んでくれました。", Feeling.GOOD, {"what 名前": "犬はポチといいます。"}),
    beat("朝は何を食べますか？", Feeling.QUESTION, {"back": "僕は納豆です。"}),
)
OTHERS = tuple(
    scene(key, *(beat(f"{key}の話、その{n}。") for n in (1, 2, 3))) for key in ("山", "川", "空", "森")
)
PROFILE = {
    "年齢 歳": "二十六歳です。",
    "出身 地元": "長野の出身です。",
    "趣味": "将棋が趣味です。",
    "音楽 曲": "行進曲を聴きます。",
    "動物 猫": "ビーバーです。",
}
SCRIPT = Script("真面目くん", Flow.CHAT, (OPENING, BREAD, *OTHERS, CLOSING), BOOK, PROFILE)


def verdict(flaw: Flaw | None = None, quality: int = 70) -> Verdict:
    return Verdict(Aspects(*[quality] * 4), "", Engine.EMBEDDED, "test", flaw=flaw)


class Talk:
    """A run whose first topic is the bread. Its memory goes through JSON on every turn, as on the site."""

    def __init__(self, script: Script = SCRIPT, *, turns: int = 10, player_name: str = "", seed: int = 1):
        self.script = script
        seen = [other.key for other in OTHERS]
        self.speeches = [
            open_talk(script, turns=turns, seed=seed, player_name=player_name, recent_scenes=seen)
        ]

    @classmethod
    def at_bread(cls, beat: int = 0, *, flow: Flow = Flow.CHAT, player_name: str = "") -> "Talk":
        talk = cls(replace(SCRIPT, flow=flow), player_name=player_name)
        talk.pass_turns(beat + 1)
        return talk

    @property
    def last(self) -> Speech:
        return self.speeches[-1]

    def say(self, reply: str, flaw: Flaw | None = None, quality: int = 70) -> str:
        """Reply, and return the partner's response without the line that follows it."""
        memory = Memory.model_validate_json(self.last.memory.model_dump_json())
        self.speeches.append(continue_talk(self.script, memory, reply=reply, verdict=verdict(flaw, quality)))
        return self.last.text.rpartition("\n")[0]

    def pass_turns(self, count: int) -> list[str]:
        return [self.say("そういうこともありますよね。") for _ in range(count)]


def filled(phrases: tuple[str, ...], thing: str = "") -> list[str]:
    return [fill(phrase, thing=thing, me=SCRIPT.name) for phrase in phrases]
