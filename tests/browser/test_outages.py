import pytest
from playwright.sync_api import expect

from tests.browser.steps import answer, open_line, start_practice
from tests.support.services import Redis, small_disk, stopped
from tests.support.sites import full_disk, site_in


class TestRedis:
    @pytest.fixture
    def redis(self):
        with Redis() as redis:
            yield redis

    @pytest.fixture
    def site(self, tmp_path, redis):
        with site_in(tmp_path, REDIS_URL=redis.url) as site:
            yield site

    def test_pages_come_back_by_themselves_after_a_restart(self, page, redis):
        room, other = page.context.new_page(), page.context.new_page()
        room.goto("/rooms/new/")
        room.get_by_label("ルーム名").fill("雑談")
        room.get_by_label("ルームでの名前").fill("あおい")
        room.keyboard.press("Enter")
        expect(room.locator("#room")).to_have_attribute("data-phase", "live")
        other.goto(room.url)
        start_practice(page, seconds=60)
        line = open_line(page)

        with stopped(redis):
            expect(page.locator("#offline")).to_be_visible()
            room.locator("#draft").fill("落ちている間に")
            room.keyboard.press("Enter")

        for tab in (room, other):
            expect(tab.locator("#log .text")).to_have_text(["落ちている間に"])
        expect(page.locator("#interrupted")).to_be_visible()
        assert open_line(page) == line
        assert answer(page) > 0


class TestFullDisk:
    @pytest.fixture
    def site(self, tmp_path):
        with small_disk(tmp_path) as folder, site_in(folder) as site:
            yield site

    def test_a_text_that_could_not_be_saved_is_kept_until_it_can(self, page, site):
        page.goto("/works/")
        page.locator("#start").get_by_label("タイトル").fill("習作")
        page.get_by_role("button", name="新しい作品を始める").click()
        text, save = page.get_by_role("textbox", name="本文"), page.get_by_role("button", name="保存のみ")
        text.fill("　消えては困る一行。")

        with full_disk(site):
            save.click()
            expect(page.get_by_role("alert").first).to_contain_text("保存していません")
        page.goto(page.url)
        expect(text).to_have_value("　消えては困る一行。")
        save.click()
        expect(page.locator("#text")).to_have_text("　消えては困る一行。")
