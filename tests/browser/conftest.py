import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from convdash.hosting.scratch import ScratchSite
from tests.support.sites import NEVER_BUSY

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def chromium():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH or named by CHROMIUM")
    # Playwright holds this thread's event loop, so it must be gone before any async test runs.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    """A site for each file, since which files share a process differs from run to run."""
    with ScratchSite(tmp_path_factory.mktemp("site"), NEVER_BUSY) as site:
        yield site


@pytest.fixture
def page(chromium, site):
    """A phone. A script error, or anything that the content security policy blocks, fails the test."""
    context = chromium.new_context(base_url=site.url, locale="ja", viewport={"width": 375, "height": 667})
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    yield context.new_page()
    context.close()
    assert faults == []
