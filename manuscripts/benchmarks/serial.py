"""Reviewing the last episode of a long serial on a real site, against its first in the same run."""

import statistics
import time
from argparse import ArgumentParser
from itertools import islice, product
from typing import Any

from django.core.files.base import ContentFile

from convdash.benchmarking import between, temporary_site
from convdash.benchmarking.browser import Browser
from manuscripts.services.works import SAMPLE
from manuscripts.vault import layout
from manuscripts.vault.files import Files, files_in_folder
from manuscripts.vault.work import read_vault
from manuscripts.vault.writing import write_vault

FAMILIES = (
    "佐伯 高梨 森川 秋山 桐生 早瀬 白石 黒田 柏木 水野 篠原 久我 有馬 天野 日高 三浦 宮本 望月 芹沢 立花"
)
GIVEN = (
    ("和", "裕", "直", "雅", "智", "秀", "克", "達", "信", "俊"),
    ("樹", "也", "彦", "子", "美", "人", "夫", "代", "之", "江"),
)
ROUNDS = 5
SECONDS_AN_EPISODE = 10


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--episodes", type=between(2, 1000), default=300)
    parser.add_argument("--characters", type=between(3, 100), default=100)


def run(*, episodes: int, characters: int, **options: Any) -> dict[str, Any]:
    vault = ContentFile(write_vault("serial", _serial(episodes, characters), ()), "serial.zip")
    with temporary_site({"CONVDASH_API_REQUESTS_A_MINUTE": "1000000"}) as site:
        writer = Browser(site.url).sign_up()
        bearer, began = writer.bearer(), time.monotonic()
        work = "/me" + writer.visit(
            "/works/", {"action": "import", "notation": "auto", "uploads": vault}
        ).removeprefix(site.url)
        while not all(episode["review"] for episode in writer.call(work, bearer)["episodes"]):
            if time.monotonic() > began + SECONDS_AN_EPISODE * episodes:
                raise TimeoutError("the imported episodes were not all reviewed")
            time.sleep(1)
        everything = time.monotonic() - began
        first, last = zip(
            *(
                [_time_review(writer, bearer, work, number) for number in (1, episodes)]
                for _ in range(ROUNDS)
            ),
            strict=True,
        )
        length = writer.call(work, bearer)["episodes"][-1]["length"]
    return {
        "episodes": episodes,
        "characters": characters,
        "episode_length": length,
        "import_and_review_all_s": round(everything, 1),
        "last_episode_s": round(statistics.median(last), 2),
        "last_episode_slowest_s": round(max(last), 2),
        "first_episode_s": round(statistics.median(first), 2),
        "ratio": round(statistics.median(last) / statistics.median(first), 2),
    }


def _serial(episodes: int, characters: int) -> Files:
    """Each episode is the whole sample work, played by another three of the cast."""
    files = files_in_folder(SAMPLE)
    sample = read_vault("sample", files)
    text = "\n".join(manuscript.source for manuscript in sample.manuscripts)
    files = {
        path: data
        for path, data in files.items()
        if not path.startswith((layout.EPISODES, layout.CHARACTERS))
    }
    cast, families = ["".join(it) for it in islice(product(*GIVEN), characters)], FAMILIES.split()
    for index, given in enumerate(cast):
        facts = f"{{年齢: {15 + index % 50}, 髪: 黒, 瞳: 茶, 出身: 小夜島}}"
        entry = f"---\naliases: [{given}]\nfacts: {facts}\nrelations: {{{cast[index - 1]}: 友人}}\n---\n"
        files[f"{layout.CHARACTERS}{families[index % len(families)]} {given}.md"] = entry.encode()
    for number in range(1, episodes + 1):
        played = text
        for role, character in enumerate(sample.bible.characters):
            played = played.replace(character.aliases[0], cast[(3 * number + role) % characters])
        files[f"{layout.EPISODES}ep_{number:04}.md"] = played.encode()
    return files


def _time_review(writer: Browser, bearer: dict[str, str], work: str, number: int) -> float:
    """From sending a changed text to holding its report."""
    episode, began = writer.call(f"{work}episodes/{number}/", bearer), time.monotonic()
    changed = {
        "episode": number,
        "revision": episode["revision"],
        "text": episode["text"] + "　雨はやまない。\n",
    }
    review = writer.call(f"{work}reviews/", bearer, changed)
    while review["status"] != "done":
        if review["status"] == "failed" or time.monotonic() > began + 60:
            raise TimeoutError(f"episode {number} was not reviewed")
        time.sleep(0.05)
        review = writer.call(f"/me/reviews/{review['id']}/", bearer)
    return time.monotonic() - began
