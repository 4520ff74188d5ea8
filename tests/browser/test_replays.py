from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen


def test_a_sample_plays_pauses_and_steps(page):
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.goto("/rooms/")
    page.get_by_role("link", name="会話の例を見る").click()
    shown = page.locator(".beat:visible")
    expect(shown).to_have_count(1)
    page.clock.run_for(3000)
    expect(shown).to_have_count(2)

    page.get_by_role("button", name="一時停止").click()
    page.clock.run_for(60_000)
    page.get_by_role("button", name="次の発言").click()
    expect(shown).to_have_count(3)

    page.get_by_role("button", name="再生").click()
    page.clock.run_for(120_000)
    expect(page.locator(".by-listener")).to_contain_text("日曜")
    expect(page.get_by_role("button", name="もう一度見る")).to_be_visible()
    assert fits_the_screen(page)


def test_a_sample_waits_to_be_played_where_motion_is_reduced(page):
    page.emulate_media(reduced_motion="reduce")
    page.goto("/rooms/sample/")
    expect(page.get_by_role("button", name="再生")).to_be_visible()
    expect(page.locator(".beat:visible")).to_have_count(1)


def test_a_sample_is_whole_without_scripts(chromium, site):
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site.url}/rooms/sample/")
        expect(page.locator(".thought:visible")).to_have_count(13)
        expect(page.locator("#transport")).to_be_hidden()


def test_an_uploaded_log_shows_where_the_listener_would_have_spoken(page):
    log = "[LINE] 読書会のトーク履歴\n\n2026/01/04(日)\n午後3:04\tあおい\tききみみ、いる？\n"
    page.goto("/rooms/replay/")
    page.get_by_label("チャットのログ").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": log.encode()}
    )
    page.get_by_role("button", name="このログで試す").click()
    expect(page.locator(".spoke")).to_contain_text("2026/1/4 15:04")
    expect(page.locator(".spoke .thought")).to_contain_text("名前を呼ばれた")
    assert fits_the_screen(page)
