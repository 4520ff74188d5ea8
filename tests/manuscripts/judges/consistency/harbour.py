"""A small work to check sentences against."""

from dataclasses import replace

from manuscripts.bible.entries import Bible, Character, Episodes, Phase, Rule, Setting
from manuscripts.judges.case import Case
from manuscripts.judges.checks.digest import digest
from manuscripts.judges.episode import Episode, StoryDate
from manuscripts.text.reading import read_prose

NAO = Character(
    name="早瀬 奈緒",
    path="characters/奈緒.md",
    aliases=("奈緒",),
    first_person=("わたし",),
    facts={
        "瞳": "青",
        "髪": "黒",
        "年齢": "17",
        "利き手": "左",
        "出身": "函館",
        "身長": "158cm",
        "血液型": "A型",
        "楽器": "チェロ",
        "部活": "天文部",
        "学年": "高校2年",
        "誕生日": "4月10日",
        "苦手": "トマト",
    },
    relations={"早瀬 修平": "兄", "源蔵": "祖父"},
    phases=(
        Phase(name="見習い", episodes=Episodes(1, 3), cannot=("炎の魔法", "運転")),
        Phase(name="一人前", episodes=Episodes(4), facts={"髪": "銀", "役職": "灯台守"}),
    ),
)
SHUHEI = Character(
    name="早瀬 修平",
    aliases=("修平",),
    first_person=("俺",),
    facts={"瞳": "茶", "髪": "茶", "年齢": "24歳", "職業": "漁師", "傷": "左頬", "愛車": "白い軽トラ"},
    phases=(Phase(name="遠洋", episodes=Episodes(6), state="absent"),),
)
GENZO = Character(
    name="源蔵",
    aliases=("親方",),
    first_person=("わし",),
    facts={"瞳": "黒", "髪": "白"},
    phases=(Phase(name="死後", episodes=Episodes(4), state="dead"),),
)
CLARA = Character(
    name="クラリス・ノルン",
    aliases=("クラリス",),
    first_person=("あたし",),
    facts={"瞳": "緑", "髪": "金", "階級": "少尉"},
)
TOWN = Setting(
    name="汐見町",
    path="world/汐見町.md",
    facts={"橋": "3本", "人口": "約2000人", "開港": "120年前", "定期船": "1日2便", "町長": "クラリス"},
    rules=(
        Rule(text="魔法には詠唱が要る", never=("無詠唱", "詠唱なしで")),
        Rule(text="魔法で傷は治せない", never=("傷を治す",)),
    ),
)
LIGHTHOUSE = Setting(
    name="白帆灯台",
    aliases=("灯台",),
    facts={"高さ": "30m", "階数": "5", "扉": "鉄", "位置": "町の北"},
    phases=(Phase(name="倒壊後", episodes=Episodes(4), state="destroyed"),),
)
CAFE = Setting(
    name="喫茶かもめ", aliases=("かもめ",), facts={"定休日": "水曜", "席数": "12席", "閉店": "18時"}
)
BIBLE = Bible(characters=(NAO, SHUHEI, GENZO, CLARA), settings=(TOWN, LIGHTHOUSE, CAFE))
TOLD_BY_NAO = replace(BIBLE, characters=(replace(NAO, narrator=True), SHUHEI, GENZO, CLARA))


def episode(text, number=1, date=None, **options):
    story_date = date and StoryDate(*map(int, date.split("-")))
    return Episode(prose=read_prose(text), number=number, story_date=story_date, **options)


def case(text, *, after=(), number=None, bible=BIBLE, **options):
    """``after`` holds the earlier episodes, or their texts."""
    earlier = [it if isinstance(it, Episode) else episode(it, at) for at, it in enumerate(after, 1)]
    own = episode(text, number or len(earlier) + 1, **options)
    return Case(episode=own, bible=bible, earlier=[digest(it, bible) for it in earlier])


def flagged(check, text, **options):
    """The words of each finding."""
    checked = case(text, **options)
    return [checked.episode.prose.text[it.start : it.end] for it in check(checked) or []]
