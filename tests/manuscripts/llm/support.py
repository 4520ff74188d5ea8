import json

from manuscripts.bible.entries import Bible
from manuscripts.judges.case import Case
from manuscripts.judges.episode import Episode
from manuscripts.judges.scores import Aspect
from manuscripts.text.reading import read_prose
from tests.support.endpoint import says

SAID = {"ja": "直しましょう。", "en": "Mend it."}


def case_of(source, number=2, **bible):
    return Case(episode=Episode(prose=read_prose(source), number=number), bible=Bible(**bible))


def reading(points=80, **parts):
    return {"scores": dict.fromkeys(Aspect, points), **parts}


def in_turn(*answers):
    waiting = list(answers)
    return lambda handler: says(waiting.pop(0))(handler)


def all_data(endpoint):
    return [json.loads(request["messages"][-1]["content"]) for request in endpoint.requests]


def all_sent(endpoint):
    return json.dumps(endpoint.requests, ensure_ascii=False)


def words(case, finding):
    return case.episode.prose.text[finding.start : finding.end]
