import re

import pytest
from playwright.sync_api import expect

from game.scoring import average
from tests.browser.steps import (
    answer,
    expect_open,
    fits_the_screen,
    open_line,
    score_shown,
    sign_up,
    start_practice,
)
from tests.support.playing import REPLY
from tests.support.services import eventually


@pytest.fixture
def playing(page):
    start_practice(page, seconds=60)
    open_line(page)
    return page


def test_a_player_signs_up_plays_a_whole_run_and_reads_the_result(page):
    sign_up(page, "sakura")
    page.get_by_text("ピンチ返し").first.click()
    page.get_by_text("冷静タイプ").click()
    assert fits_the_screen(page)
    page.get_by_role("button", name="会話スタート").click()

    lines, totals = [], []
    for number in range(10):
        lines.append(open_line(page))
        totals.append(answer(page, f"ごめん、{number}回は考えたんだけど。どう思った？"))
        expect(page.locator("#line")).to_have_text(lines[-1])
        expect(page.locator("#feedback .bar")).to_have_count(5)
    assert fits_the_screen(page)
    page.get_by_role("button", name="結果を見る").click()

    expect(page.locator("#score")).to_have_text(str(average(totals)))
    expect(page.locator(".turn .line")).to_have_text(lines)
    expect(page.get_by_role("img", name=re.compile("共感力"))).to_be_visible()
    expect(page.locator(".parting .bubble")).not_to_be_empty()
    assert len(set(lines)) == 10
    assert fits_the_screen(page)
    page.get_by_role("button", name="もう一度").click()
    expect(page.locator(".hud h1")).to_contain_text("ピンチ返し")


def test_one_click_starts_a_guest_run_and_the_portrait_follows_the_score(page):
    page.goto("/")
    page.get_by_role("button", name="いますぐ遊ぶ").click()
    open_line(page)
    answer(page, "<img src=x onerror=alert(1)>")
    expect(page.locator("#feedback .said")).to_have_text("<img src=x onerror=alert(1)>")
    expect(page.locator("#portrait")).to_have_attribute("src", re.compile("#sad$"))


@pytest.mark.parametrize("browser_order", ["chrome", "safari"])
def test_the_enter_that_confirms_a_conversion_does_not_send(playing, browser_order):
    sent = []
    playing.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    playing.reload()
    expect_open(playing)
    expect(playing.locator("#hint")).not_to_be_empty()

    playing.locator("#reply").evaluate(
        """async (box, order) => {
            const enter = (init) => box.dispatchEvent(
                new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true, ...init }));
            box.dispatchEvent(new CompositionEvent("compositionstart"));
            box.value = "へんかんちゅう";
            box.dispatchEvent(new InputEvent("input", { isComposing: true }));
            await new Promise((resume) => setTimeout(resume, 200));
            if (order === "chrome") enter({ isComposing: true, keyCode: 13 });
            box.value = "変換済み";
            box.dispatchEvent(new CompositionEvent("compositionend"));
            if (order === "safari") enter({ isComposing: false, keyCode: 229 });
        }""",
        browser_order,
    )
    answer(playing, "だよ")

    expect(playing.locator("#feedback .said")).to_have_text("変換済みだよ")
    assert not [frame for frame in sent if "へんかんちゅう" in frame]


def test_the_deadline_sends_what_is_typed_and_then_silence(page):
    start_practice(page, seconds=3)
    open_line(page)
    page.keyboard.insert_text("書きかけの")
    expect(page.locator("#feedback .said")).to_have_text("書きかけの")
    expect(page.locator("#feedback [data-aspect=speed] b")).to_have_text("20")
    open_line(page)
    expect(page.locator("#feedback .gains")).to_contain_text("+0 XP")


def test_a_reload_resumes_the_turn_with_its_draft(playing):
    line = playing.locator("#line").inner_text()
    playing.keyboard.insert_text(REPLY)
    playing.reload()
    expect(playing.locator("#reply")).to_have_value(REPLY)
    expect(playing.locator("#line")).to_have_text(line)


def test_a_second_tab_plays_the_same_turn(playing):
    other = playing.context.new_page()
    other.goto(playing.url)
    expect_open(other)
    assert answer(other) == score_shown(playing)


def test_a_server_restart_resumes_the_turn_with_its_draft(playing, site):
    line = playing.locator("#line").inner_text()
    playing.keyboard.insert_text(REPLY)
    site.stop()
    expect(playing.locator("#offline")).to_be_visible()
    playing.keyboard.press("Enter")
    site.start()

    expect(playing.locator("#interrupted")).to_be_visible()
    assert open_line(playing) == line
    playing.keyboard.press("Enter")
    expect(playing.locator("#feedback .said")).to_have_text(REPLY)


def test_an_empty_or_long_reply_is_refused_and_can_be_mended(playing):
    playing.keyboard.press("Enter")
    expect(playing.locator("#problem")).to_have_text("返答を入力してください。")
    playing.keyboard.insert_text("あ" * 501)
    playing.keyboard.press("Enter")
    expect(playing.locator("#problem")).to_contain_text("500文字")
    playing.keyboard.press("Backspace")
    playing.keyboard.press("Enter")
    expect(playing.locator("#feedback .said")).to_have_text("あ" * 500)


def test_hints_follow_the_draft_and_stay_off_once_turned_off(playing):
    hint = playing.locator("#hint")
    expect(hint).not_to_be_empty()
    first = hint.inner_text()
    playing.keyboard.insert_text("hello there, my friend")
    expect(hint).not_to_have_text(first)

    playing.get_by_label("メニュー").click()
    with playing.expect_response("**/options/"):
        playing.get_by_label("入力中にヒントを出す").uncheck()
    expect(hint).to_be_empty()
    playing.reload()
    expect(playing.locator("#hints")).not_to_be_checked()


def test_the_example_reply_can_be_read_and_tried(playing):
    answer(playing, "ふーん")
    playing.get_by_role("button", name="お手本を見る").click()
    example = playing.locator(".example b").inner_text().strip("「」")
    playing.get_by_role("button", name="言い直してみる").click()
    playing.locator(".retry textarea").fill(example)
    playing.locator(".retry textarea").press("Enter")

    before, after = map(int, re.findall(r"\d+", playing.locator(".compare").inner_text()))
    assert after > before


def test_tabs_share_one_draft(playing):
    playing.keyboard.insert_text("え")
    other = playing.context.new_page()
    other.goto(playing.url)
    expect_open(other)
    other.keyboard.insert_text("っ、本当に？")
    expect(playing.locator("#reply")).to_have_value("えっ、本当に？")


def test_a_connection_that_goes_silent_while_judging_is_replaced(page):
    connections = []

    def lose_the_first_result(socket):
        connections.append(server := socket.connect_to_server())
        server.on_message(
            lambda frame: None if server is connections[0] and '"scored"' in frame else socket.send(frame)
        )

    page.route_web_socket(re.compile("/ws/runs/"), lose_the_first_result)
    start_practice(page, seconds=60)
    open_line(page)
    answer(page)
    assert len(connections) == 2


def test_a_deleted_account_is_told_so(playing):
    answer(playing)
    other = playing.context.new_page()
    other.goto("/accounts/delete/")
    other.get_by_role("button", name="すべて削除する").click()
    expect(playing.locator("#problem")).to_contain_text("このプレイは開けません", timeout=15_000)


def test_a_server_that_is_slow_with_hints_is_sent_only_the_latest_draft(page):
    drafts = []

    def keep_drafts_back(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda frame: drafts.append(frame) if '"draft"' in frame else server.send(frame))

    page.route_web_socket(re.compile("/ws/runs/"), keep_drafts_back)
    start_practice(page, seconds=60)
    open_line(page)
    text = "あいうえおかきくけこ"
    page.locator("#reply").press_sequentially(text, delay=100)
    eventually(lambda: page.evaluate("true") and drafts and text in drafts[-1])
    assert len(drafts) < len(text)
