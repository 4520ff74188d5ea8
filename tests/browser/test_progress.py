from playwright.sync_api import expect

from tests.browser.steps import answer, fits_the_screen, open_line, sign_up


def play_out(page, reply="へえ、そうなんだ", turns=10):
    for _ in range(turns):
        open_line(page)
        answer(page, reply)


def paste(page):
    page.keyboard.press("ControlOrMeta+V")


def test_the_daily_challenge_leads_to_a_toast_and_a_rank(page):
    sign_up(page, "hinata", "ひなた")
    page.get_by_role("button", name="挑戦する").click()
    play_out(page)
    expect(page.locator("#news")).to_contain_text("はじめての完走")
    page.get_by_role("button", name="結果を見る").click()

    page.locator(".banner").get_by_role("link", name="ランキング").click()
    expect(page.locator(".rows [aria-current]")).to_contain_text("ひなた")
    for section in ("ランキング", "実績", "成長"):
        page.locator(".sections").get_by_text(section).click()
        assert fits_the_screen(page)


def test_a_weak_run_leads_to_a_drill_in_one_click(page):
    page.goto("/")
    page.get_by_role("button", name="いますぐ遊ぶ").click()
    play_out(page, turns=5)
    page.get_by_label("メニュー").click()
    page.get_by_role("button", name="このプレイをやめる").click()
    page.get_by_role("button", name="特訓する").click()
    expect(page.locator(".hud h1")).to_contain_text("の特訓")
    assert open_line(page)


def test_moving_ones_own_words_is_not_pasting_but_bringing_others_is(page):
    page.goto("/")
    page.get_by_role("button", name="いますぐ遊ぶ").click()
    open_line(page)
    page.keyboard.insert_text("それはびっくりしたでしょう、大丈夫？")
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+X")
    paste(page)
    page.keyboard.press("Enter")
    open_line(page)
    paste(page)
    page.reload()
    expect(page.locator("#reply")).not_to_be_empty()
    page.keyboard.press("Enter")
    open_line(page)
    paste(page)
    expect(page.locator("#problem")).to_contain_text("ランキング対象外")
    page.keyboard.press("ControlOrMeta+A")
    answer(page, "やっぱり自分で書き直すね")

    [run] = page.request.get("/accounts/download/").json()["runs"]
    assert [turn["was_pasted"] for turn in run["turns"]] == [False, True, False]


def test_the_api_docs_load_from_this_site_alone(page, site):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/api/v1/docs/")
    expect(page.locator(".opblock").first).to_be_visible()
    assert [url for url in requested if not url.startswith((site.url, "data:"))] == []
