from dataclasses import replace

import pytest

from manuscripts.models import Episode, Review, Revision, Work
from manuscripts.services.episodes import add_episodes, delete_episode, revise, split_episode
from manuscripts.vault.files import MOST_CHARACTERS
from manuscripts.vault.manuscript import Manuscript
from manuscripts.vault.work import read_vault
from tests.manuscripts.site.desk import Desk, filled_in, upload
from tests.support.writing import THIRD, run_jobs, sample_files, unzipped, zipped

NOVEL = "第一章　朝\n　朝だ。\n第二章　夜\n　夜《よる》だ。\n"


def bring(client, *files):
    return client.post("/works/", {"action": "import", "uploads": files, "notation": "auto"}, follow=True)


def contents(work):
    return [(it.number, it.current.title, it.current.prose.text) for it in work.episodes.all()]


def test_a_visitor_opens_the_sample_in_one_click(client, db):
    page = client.post("/works/sample/", follow=True)
    assert "Waiting for its turn" in page.text
    run_jobs()
    assert "Sent back." in client.get(page.request["PATH_INFO"]).text


def test_a_vault_goes_out_byte_for_byte_as_it_came_in(owner_client):
    extra = {
        "art/地図.png": b"\x89PNG\0",
        "notes.txt": b"\r\n",
        "episodes/vol02/ep_0004.txt": "朝。\r\n".encode("cp932"),
    }
    files = sample_files(**extra)
    bring(owner_client, upload("島.zip", zipped(files, "島の話/")))
    work = Work.objects.get()
    response = owner_client.get(f"/works/{work.pk}/export/")
    assert (work.title, unzipped(response.content)) == ("島の話", files)
    assert Review.objects.count() == 4


def test_edits_and_new_episodes_are_in_the_export(third, work):
    third.replace("電話", "黒電話", title="嵐: 一", flashback="on")
    third.client.post(f"/works/{work.pk}/write/", {"source": "薬師(くすし)だ。", "notation": "narou"})
    files = unzipped(third.client.get(f"/works/{work.pk}/export/").content)
    *_, edited, added = read_vault("w", files).manuscripts

    assert (edited.path, edited.title, edited.flashback, str(edited.story_date)) == (
        THIRD,
        "嵐: 一",
        True,
        "2031-10-10",
    )
    assert edited.source == third.revision.source
    assert (added.number, added.prose.text) == (4, "薬師だ。")


@pytest.mark.parametrize(
    "names", [("あ", "い", "う"), ("上/00", "上/01", "下/01"), ("1", "2", "3")], ids="".join
)
@pytest.mark.parametrize("change", ["write", "edit", "delete", "split"])
def test_an_export_reads_back_with_the_same_numbers_whatever_numbered_its_files(owner_client, names, change):
    files = {f"episodes/{name}.txt": f"{NOVEL}{name}の話。" for name in names}
    bring(owner_client, upload("島.zip", zipped(files)))
    work = Work.objects.get()
    first, _, last = work.episodes.all()
    match change:
        case "write":
            add_episodes(work, [Manuscript(source="後日。", title="後日")], Revision.Cause.WRITTEN)
        case "edit":
            edited = replace(last.current.as_manuscript(), source="後日。")
            revise(last, edited, Revision.Cause.WRITTEN, base=last.latest_id)
        case "delete":
            delete_episode(first, base=first.latest_id)
        case "split":
            split_episode(last, base=last.latest_id)

    read = read_vault("w", unzipped(owner_client.get(f"/works/{work.pk}/export/").content))
    assert [(it.number, it.shown_title, it.prose.text) for it in read.manuscripts] == contents(work)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"a.zip": zipped(sample_files(**{"world/島.md": b"---\nname: [\n---\n"}))},
            "world/島.md: line 3: bad YAML",
        ),
        ({"a.zip": zipped(sample_files(**{"../x.md": b""}))}, "a.zip: ../x.md: its path leaves the zip"),
        ({"1.txt": "朝。", "2.txt": b"%PDF-1.4"}, "2.txt: a PDF file"),
        ({"1.txt": "朝。", "2.txt": ""}, "2.txt: holds no prose"),
        (
            dict.fromkeys(["1.md", "2.md"], "---\nepisode_number: 1\n---\n朝。"),
            "2.md: There is already an episode 1.",
        ),
        ({"1.txt": "朝。", "a.zip": zipped(sample_files())}, "a.zip: a zip is imported by itself"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_upload_names_the_file_and_imports_nothing(owner_client, files, message):
    assert message in bring(owner_client, *(upload(*file) for file in files.items())).text
    assert not Work.objects.exists()


def test_files_become_episodes_in_the_order_of_their_names(owner_client, work):
    files = [upload("10.txt", "夜。"), upload("9.txt", "朝。")]
    owner_client.post(f"/works/{work.pk}/upload/", {"uploads": files, "notation": "auto"})
    assert contents(work)[3:] == [(4, "9", "朝。"), (5, "10", "夜。")]


def test_a_whole_novel_is_split_only_after_its_preview(owner_client):
    preview = bring(owner_client, upload("島.txt", NOVEL))
    work = Work.objects.get()
    owner_client.post(f"/works/{work.pk}/write/", {"source": "後日。", "notation": "auto"})
    assert "Split into 2 episodes" in preview.text
    assert len(contents(work)) == 2

    desk = Desk(owner_client, work, 1)
    desk.post("split")
    assert contents(work) == [(1, "第一章　朝", "　朝だ。"), (2, "第二章　夜", "　夜だ。"), (3, "", "後日。")]
    assert desk.revision.episode.revisions.get(number=1).source == NOVEL


def test_a_stale_tab_keeps_its_text_and_overwrites_nothing(first):
    stale = filled_in(first.client.get(first.url("edit")).context["form"]) | {"source": "　古いタブの文。"}
    first.replace("。", "！")
    newer = first.revision

    refused = first.client.post(first.url("edit"), stale)
    assert (refused.status_code, first.revision) == (409, newer)
    assert "古いタブの文。</textarea>" in refused.text

    first.client.post(first.url("edit"), filled_in(refused.context["form"]))
    assert (first.revision.number, first.revision.source) == (3, "　古いタブの文。")


def test_a_tab_saves_to_its_own_episode_after_a_split_has_renumbered_it(first, third):
    opened = filled_in(third.client.get(third.url("edit")).context["form"]) | {"source": "嵐だ。"}
    first.post("edit", source=NOVEL, notation="auto")
    first.post("split")
    third.client.post(third.url("edit"), opened)
    assert [number for number, _, text in contents(first.work) if text == "嵐だ。"] == [4]


def test_a_tab_whose_episode_was_deleted_hands_its_text_back_for_a_new_one(third, work):
    opened = filled_in(third.client.get(third.url("edit")).context["form"]) | {"source": "嵐だ。"}
    third.post("delete_episode")
    refused = third.client.post(third.url("edit"), opened)
    assert refused.status_code == 409
    assert all(it in refused.text for it in ("嵐だ。</textarea>", f'action="/works/{work.pk}/write/"'))


def test_a_save_that_arrives_twice_is_no_clash(first):
    opened = filled_in(first.client.get(first.url("edit")).context["form"]) | {"source": "嵐だ。"}
    assert [first.client.post(first.url("edit"), opened).status_code for _ in range(2)] == [302, 302]
    assert first.revision.number == 2


def test_each_part_of_a_flashback_is_a_flashback(first, work):
    first.post("edit", source=NOVEL, notation="auto", flashback="on")
    first.post("split")
    assert [it.current.flashback for it in work.episodes.all()] == [True, True, False, False]


def test_saving_an_unchanged_text_makes_no_revision(first):
    first.replace("\n", "\r\n")
    assert first.revision.number == 1


def test_pasted_front_matter_is_read(owner_client, work):
    source = "---\r\ntitle: 晴れ\r\nstory_date: 2031-10-11\r\n---\r\n朝\0だ。"
    owner_client.post(f"/works/{work.pk}/write/", {"source": source, "notation": "auto"})
    revision = work.episodes.last().current
    assert (revision.title, revision.story_date, revision.source) == ("晴れ", "2031-10-11", "朝だ。")


def test_a_text_over_the_limit_is_refused_and_handed_back(owner_client, work):
    page = owner_client.post(
        f"/works/{work.pk}/write/", {"source": "あ" * (MOST_CHARACTERS + 1), "notation": "auto"}
    )
    assert page.context["form"].has_error("source", "max_length")
    assert "あ" * MOST_CHARACTERS in page.text
    assert Episode.objects.count() == 3
