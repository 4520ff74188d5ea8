import pytest
from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen

MIX_UP = [
    (0, "打ち上げ、来週の土曜日で予約しておいたよ"),
    (1, "ありがとう！楽しみ"),
    (2, "え、日曜日じゃなかった？"),
    (0, "あれ？土曜日って決めたよね？"),
    (2, "私は日曜日だと思ってたんだけど…どっち？"),
]
MORE_OF_IT = [(1, "え、ぼくも日曜日って聞いた気がする"), (0, "いや、土曜日のはずだけど。話が違わない？")]
GOODBYE = [(0, "そろそろ寝るね、おやすみ！"), (1, "おやすみー、また明日"), (2, "おやすみなさい、またね")]


@pytest.fixture
def party(chromium, site, page):
    """Opens a room for the first name on ``page``, and brings in the others, each in their own browser."""
    contexts, faults = [], []

    def gather(host, *guests):
        page.goto("/rooms/")
        page.get_by_role("link", name="ルームを作る").click()
        page.get_by_label("ルーム名").fill("打ち上げの相談")
        enter(page, host)
        invitation = page.locator("[data-copy]").first.get_attribute("data-copy")
        pages = [page]
        for name in guests:
            contexts.append(chromium.new_context(locale="ja"))
            contexts[-1].on("weberror", lambda error: faults.append(error.error))
            pages.append(contexts[-1].new_page())
            pages[-1].goto(invitation)
            enter(pages[-1], name)
        return pages

    yield gather
    for context in contexts:
        context.close()
    assert faults == []


def enter(page, name):
    page.get_by_label("ルームでの名前").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#room")).to_have_attribute("data-phase", "live")


def write(page, text):
    page.locator("#draft").fill(text)
    page.keyboard.press("Enter")


def talk(pages, lines):
    for speaker, text in lines:
        write(pages[speaker], text)
        expect(pages[speaker].locator("#log .own .text").last).to_have_text(text)


def texts(page):
    return page.locator("#log .text")


def decision_on(timeline, text):
    """The timeline's latest entry, once it is about ``text``."""
    latest = timeline.locator(".stretches > li").first
    for _ in range(200):
        timeline.reload()
        if latest.count() and text in latest.locator(".heard").first.inner_text():
            return latest
    raise AssertionError(f"The listener never judged {text}")


def test_a_misunderstanding_is_met_once_then_comes_the_cooldown_then_a_quiet_goodbye(party):
    pages = party("あおい", "けん", "みお")
    expect(pages[0].locator("#here-count")).to_have_text("3人がオンライン")
    timeline = pages[0].context.new_page()
    timeline.goto(pages[0].url + "timeline/")

    talk(pages, MIX_UP)
    for page in pages:
        expect(page.locator("#listening")).to_contain_text("ききみみが聞いています")
        expect(page.locator(".by-listener .text")).to_contain_text("土曜")
        expect(page.locator(".by-listener .text")).to_contain_text("日曜")
    helpful = pages[2].locator("#log").get_by_role("button", name="助かった")
    helpful.click()
    expect(helpful).to_have_attribute("aria-pressed", "true")

    talk(pages, MORE_OF_IT)
    expect(decision_on(timeline, MORE_OF_IT[-1][1])).to_contain_text("あと10分")

    talk(pages, GOODBYE)
    expect(decision_on(timeline, GOODBYE[-1][1]).locator("h2")).to_have_text("見守りました 終わりかけ")
    expect(timeline.locator(".spoke")).to_contain_text("助かった 1")
    for page in pages:
        expect(page.locator(".by-listener")).to_have_count(1)
    assert fits_the_screen(pages[0])
    assert fits_the_screen(timeline)


def test_enter_sends_only_once_the_ime_is_done_and_text_stays_text(party):
    (page,) = party("あおい")
    draft = page.locator("#draft")
    draft.fill("<img src=x>変換中")

    draft.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    draft.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    draft.press("Shift+Enter")
    page.keyboard.insert_text("二行目")
    draft.press("Enter")

    expect(texts(page)).to_have_count(1)
    assert texts(page).inner_text() == "<img src=x>変換中\n二行目"


def test_what_is_written_while_the_server_is_down_arrives_once_and_in_order(party, site):
    host, guest = party("あおい", "けん")
    talk([host], [(0, "一")])
    site.stop()
    try:
        expect(host.locator("#offline")).to_be_visible()
        write(host, "二")
        write(host, "三")
        expect(host.locator("#outbox .text")).to_have_text(["二", "三"])
    finally:
        site.start()

    for page in (host, guest):
        expect(texts(page)).to_have_text(["一", "二", "三"])
    expect(host.locator("#outbox .text")).to_have_count(0)


def test_people_reply_delete_and_are_muted_and_banned_from_the_page(party):
    host, guest = party("あおい", "けん")
    guest.locator("#draft").fill("はじめまして")
    expect(host.locator("#typing")).to_contain_text("けん")
    guest.keyboard.press("Enter")

    def choose(opener, action):
        opener.click()
        host.get_by_role("dialog").get_by_role("button", name=action).click()

    menu = host.locator("#log .message").first.get_by_label("このメッセージのメニュー")
    choose(menu, "返信")
    expect(host.locator("#replying")).to_be_visible()
    write(host, "ようこそ")
    expect(guest.locator("#log .quoted").last).to_have_text("けん: はじめまして")
    choose(menu, "メッセージを削除する")
    expect(texts(guest)).to_have_text(["このメッセージは削除されました。", "ようこそ"])
    expect(guest.locator("#log")).not_to_contain_text("はじめまして")

    for action, notice in (("ミュートする", "#muted"), ("参加を禁止する", "#gone")):
        host.locator("#open-side").click()
        choose(host.locator("#members").get_by_text("けん"), action)
        expect(guest.locator(notice)).to_be_visible()
        expect(guest.locator("#draft")).to_be_hidden()
