import pytest

from manuscripts.forms.entries import KINDS
from manuscripts.models import Work
from manuscripts.services.files import save_file
from manuscripts.services.reading import bible_files, bible_of, file_of
from manuscripts.services.surveying import proposals_of, survey_of
from manuscripts.vault import layout
from manuscripts.vault.editing import Sheet
from tests.manuscripts.site.desk import filled_in
from tests.support.writing import CONFLICT, run_jobs

GENZO = "characters/灰谷 源造.md"


@pytest.fixture
def submit(owner_client, work):
    """Open an entry's form, or a new one, change some fields and save."""

    def submit(kind, entry=None, meanwhile=lambda: None, **changes):
        url = f"/works/{work.pk}/bible/{kind}/" + (f"?entry={entry}" if entry else "new/")
        context = owner_client.get(url).context
        data = filled_in(context["editor"].form, *(rows for _, rows in context["editor"].rows))
        data |= {
            "version": context.get("version") or "",
            **{key.replace("__", "-"): it for key, it in changes.items()},
        }
        meanwhile()
        return owner_client.post(url, data)

    return submit


def bible(work):
    return bible_of(Work.objects.get(pk=work.pk))


def test_saving_any_entry_unchanged_changes_no_byte(submit, work, third):
    before = bible_files(work.pk)
    for name, kind in KINDS.items():
        for spot in kind.spots(before):
            assert submit(name, spot.key).status_code == 302
    assert bible_files(work.pk) == before
    assert not third.review.is_stale


def test_an_edit_keeps_what_the_form_does_not_show_and_changes_the_next_review(submit, work, third):
    written = "---\n# 局長\naliases: [源造]\nvoice: 低い\nfacts: {髪: 白, 持病: {腰: 重い}}\n---\nメモ\n"
    save_file(work, GENZO, written.encode())
    submit("character", GENZO, facts="髪：黒")
    assert file_of(work, GENZO).decode() == written.replace("髪: 白", "髪: 黒")

    third.post("review")
    with pytest.raises(StopIteration):
        third.note(CONFLICT)


@pytest.mark.parametrize(
    "data", [b"", "---\r\nname: 源造\r\n---\r\n局長。\r\n".encode("cp932")], ids=["empty", "cp932"]
)
def test_an_unusual_file_that_is_saved_unchanged_stays_as_it_is(submit, work, data):
    work.files.filter(path=GENZO).update(data=data)
    assert submit("character", GENZO).status_code == 302
    assert bible_files(work.pk)[GENZO] == data


@pytest.mark.parametrize(
    "written",
    [
        "aliases: {}\nnarrator: []\nfacts:\nphases: ''",
        "aliases: 局長\nphases: [{state: [dead]}, {}]",
        'facts: {来歴: "島に生まれた。\\n局を継いだ。", "6:00": 起きる}',
        f"phases: [{{name: {'長' * 600}}}]",
    ],
    ids=["blanks", "one word or a list", "lines and colons", "long"],
)
def test_unusual_yaml_does_not_stop_an_entry_being_edited(submit, work, written):
    save_file(work, GENZO, f"---\n{written}\n---\n".encode())
    before = Sheet(GENZO, file_of(work, GENZO)).written
    assert submit("character", GENZO, first_person="わし").status_code == 302
    assert Sheet(GENZO, file_of(work, GENZO)).written == before | {"first_person": ["わし"]}


def test_a_pair_whose_name_is_a_link_or_holds_a_colon_is_changed_in_place(submit, work):
    written = '---\nrelations: {"[[凪]]": 部下, "[[航太]]": 甥}\nfacts: {"6:00": 起きる}\n---\n'
    save_file(work, GENZO, written.encode())
    submit("character", GENZO, relations="凪: 弟子", facts="6:00: 寝る")
    assert Sheet(GENZO, file_of(work, GENZO)).written == {
        "relations": {"[[凪]]": "弟子"},
        "facts": {"6:00": "寝る"},
    }


def test_a_secret_with_no_id_can_be_edited_without_giving_it_one(submit, work):
    save_file(work, layout.VISIBILITY, "characters: {凪: {secrets: [{content: 泳げない}]}}".encode())
    saved = submit("secret", "characters/凪/secrets/0", reveal_episode="4")
    assert "泳げない" in saved.client.get(saved.url).text
    assert [it.reveal_episode for it in bible(work).secrets if it.content == "泳げない"] == [4]


def test_the_bible_lists_secrets_that_are_sections_too(owner_client, work):
    listed = "entities: [{entity_name: 凪, sections: [{section_name: 夢, forbidden_keywords: 船出}]}]"
    save_file(work, layout.VISIBILITY, listed.encode())
    save_file(work, GENZO, "## 隠し設定\n元は船乗りだ。\n泳げない。".encode())
    page = owner_client.get(f"/works/{work.pk}/bible/").text
    assert ["船出" in page, "元は船乗りだ。" in page, page.count("灰谷 源造#隠し設定")] == [True, True, 1]


def test_a_list_is_shown_with_room_for_every_line(owner_client, work):
    save_file(work, GENZO, "---\naliases: [一, 二, 三, 四]\n---\n".encode())
    form = owner_client.get(f"/works/{work.pk}/bible/character/?entry={GENZO}").context["editor"].form
    assert 'rows="5"' in str(form["aliases"])


def test_rows_are_added_changed_and_deleted(submit, work):
    path = "characters/汐見 凪.md"
    submit(
        "character",
        path,
        phases__0__DELETE="on",
        phases__1__episodes="4-7",
        phases__2__episodes="8-",
        phases__2__state="dead",
    )
    nagi = next(it for it in bible(work).characters if it.path == path)
    assert [(it.name, tuple(it.episodes), it.state) for it in nagi.phases] == [
        ("届ける人", (4, 7), ""),
        ("", (8, None), "dead"),
    ]


def test_each_kind_of_entry_can_be_added(submit, work):
    submit("character", name="../岬/婆", aliases="婆さん\nおばば", narrator="on")
    submit("setting", name="岬", rules__0__text="夜は渡れない", rules__0__never="夜の渡し")
    submit(
        "thread",
        title="赤い自転車",
        status="planted",
        planned_episode="EP-006",
        payoff="崖から落ちた",
        events__0__episode="3",
        events__0__type="planted",
    )
    submit(
        "secret",
        about="岬",
        content="岬には隠し港がある",
        forbidden_keywords="隠し港",
        reveal_episode="9",
        visibility="2",
    )
    submit("style", layout.STYLE_GUIDE, register="polite", avoid_expressions="ふと")
    submit("pacing", layout.PACING, profile="fast")

    read = bible(work)
    [character] = [it for it in read.characters if it.narrator]
    assert (character.path, character.aliases) == ("characters/_._岬_婆.md", ("婆さん", "おばば"))
    assert ("夜の渡し",) in [rule.never for it in read.settings for rule in it.rules]
    assert (read.threads[-1].planned_episode, read.threads[-1].events) == (6, ((3, "planted"),))
    assert [(it.visibility, it.reveal_episode) for it in read.secrets if it.about == "岬"] == [(2, 9)]
    assert (read.style.register, read.style.avoid_expressions, read.pace) == ("polite", ("ふと",), "fast")


def test_a_thread_makes_only_the_moves_that_its_state_allows(submit, work):
    assert "not one of the available choices" in submit("thread", "foreshadowing/0", status="registered").text
    submit("thread", "foreshadowing/0", status="revealed")
    assert "not one of the available choices" in submit("thread", "foreshadowing/0", status="abandoned").text


def test_a_bad_value_is_named_and_the_rest_of_the_form_is_kept(submit):
    page = submit("character", GENZO, facts="髪", body="書きかけのメモ", phases__0__episodes="5-2").text
    assert all(
        words in page for words in ("a colon and a value", "Enter episodes in order", "書きかけのメモ")
    )


def test_a_stale_form_never_writes_to_the_entry_that_took_its_place(submit, work):
    def delete_the_first():
        submit("thread", "foreshadowing/0", delete="")

    page = submit("thread", "foreshadowing/0", meanwhile=delete_the_first, title="別名")
    assert "changed in another tab" in page.text
    assert [it.title for it in bible(work).threads] == ["折れた枇杷の木", "鍵のかかった引き出し"]


def test_a_file_can_be_edited_as_text_and_bad_yaml_is_refused_by_line(owner_client, work):
    url = f"/works/{work.pk}/bible/file/?path={layout.VISIBILITY}"
    version = {"version": owner_client.get(url).context["version"]}
    assert "line 2: bad YAML" in owner_client.post(url, {"text": "a: b\n c: d", **version}).text
    owner_client.post(url, {"text": "global_forbidden_keywords: [人柱]", **version})
    assert "人柱" in [it.id for it in bible(work).secrets]


def test_a_work_with_no_bible_gets_proposals_to_accept_and_then_a_map(owner_client, work):
    for path in bible_files(work.pk):
        save_file(work, path, None)
    base = f"/works/{work.pk}/"
    owner_client.post(f"{base}bible/survey/")
    run_jobs()
    assert "源造" in owner_client.get(f"{base}bible/").text

    owner_client.post(
        f"{base}bible/proposals/", {"name": (name := proposals_of(survey_of(work))[0].name), "accept": ""}
    )
    assert [it.name for it in bible(work).characters] == [name]
    assert name not in [it.name for it in proposals_of(survey_of(work))]
    assert owner_client.get(f"{base}map/").context["unread"] == 3

    owner_client.post(f"{base}bible/survey/")
    run_jobs()
    [(_, presences)] = owner_client.get(f"{base}map/").context["characters"]
    assert all(it.mentions > 0 for it in presences)


def test_the_map_follows_a_thread_from_planting_to_its_planned_payoff(owner_client, work):
    context = owner_client.get(f"/works/{work.pk}/map/").context
    moments = dict(zip(context["page"], context["threads"][0][1], strict=True))
    assert (moments[1].events, moments[3].words, moments[5].is_planned) == (["planted"], "万年筆", True)
    assert [number for number, moment in moments.items() if moment.is_open] == [1, 2, 3, 5]
