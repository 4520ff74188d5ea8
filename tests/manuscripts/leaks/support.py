from manuscripts.bible.entries import Bible, Character, Secret
from manuscripts.judges.case import Case
from manuscripts.judges.episode import Episode
from manuscripts.judges.leaks import find_leaks
from manuscripts.text.reading import read_prose, tidy

CAST = tuple(
    Character(name=name) for name in ("蒼井 真琴", "千尋", "黒川", "美咲", "悠斗", "ノア", "宗助", "レオン")
)


def secret(content="", **fields):
    return Secret(id="S", path="secrets.yaml", content=content, **fields)


def case_of(source, *secrets, number=1, characters=CAST):
    episode = Episode(prose=read_prose(tidy(source)), number=number)
    return Case(episode=episode, bible=Bible(characters=characters, secrets=secrets))


def leaks(source, *secrets, **options):
    """Each as its rule and its words."""
    case = case_of(source, *secrets, **options)
    return [(it.rule, case.episode.prose.text[it.start : it.end]) for it in find_leaks(case)]
