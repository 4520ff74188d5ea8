from pathlib import Path

from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen, sign_up
from tests.support.writing import HINT, LEAK, THIRD, sample_files, unzipped, zipped


def expect_step(page, step):
    expect(page.locator("#gate")).to_have_attribute("data-step", step)


def test_a_vault_goes_from_upload_through_a_leak_and_a_warning_to_approval_and_export(page):
    sign_up(page, "writer")
    files = sample_files()
    page.get_by_role("link", name="原稿").click()
    page.get_by_label("ファイル").set_input_files(
        {"name": "島.zip", "mimeType": "application/zip", "buffer": zipped(files)}
    )
    page.get_by_role("button", name="読み込む").click()
    expect(page.locator("#row-3")).to_contain_text("ネタバレ")
    page.locator("#row-3").click()

    expect_step(page, "leaks")
    assert fits_the_screen(page)
    expect(page.locator("#text rt").first).to_have_text("あまがっぱ")
    page.locator("#leakage .quote").click()
    expect(page.locator("#text .chosen")).to_have_text(LEAK)
    expect(page.locator("#text .chosen")).to_be_in_viewport()
    page.get_by_role("button", name=f"「{HINT}」に直す").click()

    expect_step(page, "consistency")
    page.get_by_text("承知で残す").click()
    page.get_by_label("このまま残す理由").fill("染めている")
    page.get_by_role("button", name="メモをつけて残す").click()
    expect_step(page, "report")
    page.get_by_role("button", name="この稿を承認する").click()
    expect(page.get_by_role("status")).to_contain_text("XP")
    expect_step(page, "approved")

    page.get_by_role("link", name="目次").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Vault を書き出す").click()
    fixed = files[THIRD].replace(LEAK.encode(), HINT.encode())
    assert unzipped(Path(download.value.path()).read_bytes()) == files | {THIRD: fixed}


def test_a_draft_survives_a_reload_and_a_stale_tab_overwrites_nothing(page):
    page.goto("/works/")
    page.locator("#start").get_by_label("タイトル").fill("習作")
    page.get_by_role("button", name="新しい作品を始める").click()
    text = page.get_by_role("textbox", name="本文")
    text.fill("　😀本をを読む。")
    page.reload()
    expect(text).to_have_value("　😀本をを読む。")
    page.get_by_role("button", name="保存してレビュー").click()
    expect(page.locator('#text [data-severity="warning"]')).to_have_text("をを")
    assert page.evaluate("localStorage.length") == 0

    other = page.context.new_page()
    other.goto(f"{page.url}edit/")
    page.get_by_role("button", name="「を」に直す").click()
    expect(page.locator("#text")).to_have_text("　😀本を読む。")
    other.get_by_role("textbox", name="本文").fill("　別のタブの文。")
    other.reload()
    other.get_by_role("button", name="保存のみ").click()
    expect(other.get_by_role("alert").first).to_contain_text("保存していません")
    expect(other.get_by_role("textbox", name="本文")).to_have_value("　別のタブの文。")
    page.reload()
    expect(page.locator("#text")).to_have_text("　😀本を読む。")


def test_two_tabs_each_get_their_own_draft_back(page):
    page.goto("/works/")
    page.locator("#start").get_by_label("タイトル").fill("習作")
    page.get_by_role("button", name="新しい作品を始める").click()
    expect(page.locator("#editor")).to_be_visible()
    tabs = {"朝の話。": page, "夜の話。": page.context.new_page()}
    for words, tab in tabs.items():
        tab.goto(page.url)
        tab.get_by_role("textbox", name="本文").fill(words)
        expect(tab.locator("#count")).to_have_text("4字")
        tab.reload()
    for words, tab in tabs.items():
        tab.reload()
        expect(tab.get_by_role("textbox", name="本文")).to_have_value(words)


def test_a_form_sent_twice_in_a_moment_goes_once(page):
    page.goto("/works/")
    page.locator("#start").get_by_label("タイトル").fill("習作")
    cancelled = page.locator("#start").evaluate(
        """(form) => [1, 2].map(
            () => !form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true })))"""
    )
    assert cancelled == [False, True]
