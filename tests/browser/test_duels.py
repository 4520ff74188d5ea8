import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import answer, fits_the_screen, open_line, sign_up

TALK = [
    "いいお題だね！私は友だちと海に行ったときが最高に楽しかったな。そっちはどう？",
    "海いいなあ、うらやましい！どこの海に行ったの？",
    "鎌倉だよ！しらす丼がおいしくて感動した。鎌倉は行ったことある？",
    "へえ",
    "海辺で食べるごはんって幸せだよね。好きな海鮮は何？",
    "サーモンが大好き！しらす丼もおいしそうだね。生しらすだった？",
    "うん、生しらす！ぷりぷりでびっくりしたよ。サーモンはお寿司で食べるの？",
    "そうそう、回転寿司で五皿も食べちゃう。生しらす、私も食べてみたいな！",
    "五皿はすごい！本当に好きなんだね。今度いっしょに鎌倉に行かない？",
    "行きたい！誘ってくれてうれしいな。いつごろがおすすめ？",
]


@pytest.fixture
def friend(chromium, site):
    """Another person, at a desk."""
    context = chromium.new_context(base_url=site.url, locale="ja", viewport={"width": 1280, "height": 800})
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    yield context.new_page()
    context.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name).click()


def expect_phase(page, phase):
    expect(page.locator("#table")).to_have_attribute("data-phase", phase)


def begin(*pages):
    """Returns the pages in the order in which they speak."""
    for page in pages:
        expect_phase(page, "seated")
    ordered = sorted(pages, key=lambda page: page.get_by_text("あなたは後攻です").count())
    for page in pages:
        press(page, "準備OK")
    return ordered


def by_invitation(host, guest):
    host.goto("/duels/")
    press(host, "友だちを招待")
    guest.goto(host.locator("#link").input_value())
    press(guest, "受けて立つ")
    return begin(host, guest)


def say(page, text):
    expect_phase(page, "yours")
    expect(page.locator("#reply")).to_be_focused()
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")
    expect(page.locator(".line.yours").last.locator(".said")).to_contain_text(text)
    expect(page.locator(".line.yours").last.locator(".scored")).to_be_visible()


def rate(page, stars):
    for group in page.get_by_role("radiogroup").all():
        group.locator("label").nth(stars - 1).click()


def test_two_people_meet_in_the_queue_play_a_whole_duel_and_rate_each_other(page, friend):
    for each, username, name in [(page, "hinata", "ひなた"), (friend, "sora", "そら")]:
        sign_up(each, username, name)
        each.get_by_role("link", name="対戦する").click()
        press(each, "相手を探す")
    first, second = pages = begin(page, friend)

    for number, text in enumerate(TALK):
        speaker, listener = pages[number % 2], pages[1 - number % 2]
        if number == 7:
            press(speaker, "助け舟を呼ぶ")
            expect(listener.locator(".line[data-number='7'] .lifeline")).to_be_visible()
        say(speaker, text)
        expect(listener.locator(".line.theirs .said").last).to_have_text(text)
        expect(listener.locator("#opponent b")).to_have_text(speaker.locator("#you b").inner_text())
    expect(first.locator(".line[data-number='4'] .lifeline")).to_be_visible()
    assert fits_the_screen(page)
    winner, loser = sorted(pages, key=lambda each: -int(each.locator("#you b").inner_text()))

    for each in pages:
        each.get_by_role("link", name="勝敗を見る").click()
    expect(winner.get_by_role("heading", level=1)).to_contain_text("あなたの勝ち")
    expect(winner.locator("#rating")).to_have_text("1016")
    expect(loser.locator("#rating")).to_have_text("984")

    rate(second, 2)
    rate(first, 4)
    with second.expect_response(re.compile("/peers/")) as refreshed:
        press(first, "評価を送る")
    assert "★★★★☆" not in refreshed.value.text()
    expect(first.get_by_text("相手の評価を待っています")).to_be_visible()
    press(second, "評価を送る")
    expect(first.locator(".opinions tbody tr").first.locator(".stars")).to_have_text(["★★★★☆", "★★☆☆☆"])
    expect(second.locator(".opinions tbody tr").first.locator(".stars")).to_have_text(["★★☆☆☆", "★★★★☆"])
    assert fits_the_screen(page)

    press(loser, "もう一戦")
    press(winner, "受けて立つ")
    assert begin(*pages) == [second, first]


def test_a_reload_keeps_the_draft_and_leaving_gives_the_opponent_the_win(page, friend):
    first, second = by_invitation(page, friend)
    say(first, "<b>太字</b>にはならないよね？")
    expect_phase(second, "yours")
    second.keyboard.insert_text("書きかけ")
    expect(first.locator("#typing")).to_be_visible()

    second.reload()
    expect_phase(second, "yours")
    expect(second.locator("#reply")).to_have_value("書きかけ")
    expect(second.locator(".line.theirs .said")).to_have_text("<b>太字</b>にはならないよね？")

    first.locator(".menu summary").click()
    press(first, "対戦から退出する")
    second.get_by_role("link", name="勝敗を見る").click()
    expect(second.get_by_role("heading", level=1)).to_contain_text("あなたの勝ち")


def test_a_duel_goes_on_after_the_server_is_killed(page, friend, site):
    first, second = by_invitation(page, friend)
    say(first, TALK[0])
    site.stop()
    expect(second.locator("#offline")).to_be_visible()
    site.start()

    for each in (first, second):
        expect(each.locator("#offline")).to_be_hidden()
    say(second, TALK[1])
    expect_phase(first, "yours")


def test_a_player_who_finds_no_one_races_a_recording(page, friend):
    sign_up(page, "waiter")
    sign_up(friend, "pacer", "先客")
    friend.locator("form[action='/daily/'] button").click()
    for text in TALK:
        open_line(friend)
        answer(friend, text[:18])
    press(friend, "結果を見る")

    page.goto("/duels/")
    press(page, "相手を探す")
    press(page, "記録に挑む")
    expect(page.locator("#race")).to_contain_text("過去の記録")
    open_line(page)
    own = answer(page)
    expect(page.locator("#race b").first).to_have_text(str(own))
    expect(page.locator("#race small")).to_have_text(re.compile(r"記録の得点： \d+$"))
    assert "先客" not in page.content()
