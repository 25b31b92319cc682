import os
import shutil

import pytest

from support.site import code_of, served, write_course


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def site(course):
    with served("--bank", course, "--workers", "2") as running:
        yield running


@pytest.fixture(scope="session")
def own(course):
    """The instructor's own question, whose answers are 211/331 and 213/337."""
    return code_of("own-coin", "sheet", course)


@pytest.fixture(scope="session")
def coin():
    """Beta(2, 3) with 2 heads and 2 tails: the posterior is Beta(4, 5), the MLE 1/2 and the MAP 3/7."""
    return code_of("beta-update", "class")


# Playwright keeps an event loop running, which must be gone before another module starts one.
@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("browser tests left out: Chromium is not installed (apt-get install chromium)")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, site):
    """Opens a page as a new student. A script's error, or a request that leaves the site, fails the test."""
    contexts, faults = [], []

    def opened(path, **options):
        contexts.append(context := browser.new_context(base_url=site.address, **options))
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda sent: sent.url.startswith((site.address, "data:")) or faults.append(sent.url))
        page.goto(path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
