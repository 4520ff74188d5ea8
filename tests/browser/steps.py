from playwright.sync_api import expect

from tests.support.playing import REPLY


def sign_up(page, username, name="さくら"):
    page.goto("/accounts/signup/")
    page.get_by_label("ユーザー名").fill(username)
    page.get_by_label("表示名").fill(name)
    page.locator("#id_password1").fill("kaiwa-dash-2026")
    page.locator("#id_password2").fill("kaiwa-dash-2026")
    page.get_by_role("button", name="アカウントを作る").click()
    expect(page.get_by_role("status")).to_contain_text(name)


def start_practice(page, *, seconds):
    page.goto("/")
    page.get_by_text("練習用の設定").click()
    page.get_by_label("制限時間").fill(str(seconds))
    page.get_by_role("button", name="会話スタート").click()


def open_line(page):
    expect(page.locator("#onward")).to_be_focused()
    page.keyboard.press("Enter")
    expect_open(page)
    return page.locator("#line").inner_text()


def expect_open(page):
    expect(page.locator("#play")).to_have_attribute("data-phase", "open")


def answer(page, text=REPLY):
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")
    return score_shown(page)


def score_shown(page):
    return int(page.locator("#feedback .total b").inner_text())


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
