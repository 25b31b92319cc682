"""The site in Chromium, used as a student would use it."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.site import MENDED_WORKING, SLIPPED_WORKING, code_of

PHONE = {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark"}
DESKTOP = {"viewport": {"width": 1200, "height": 800}, "color_scheme": "light"}


def answer(page, part, text):
    page.fill(f"#answer-{part}", text)
    page.press(f"#answer-{part}", "Enter")
    return page.locator(f"#mark-{part}")


def press(page, name):
    page.get_by_role("button", name=name).click()


def audit(page):
    found = Axe().run(page).response["violations"]
    assert [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] != "minor"] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


@pytest.mark.parametrize("scripts", [True, False], ids=["with-scripts", "without-scripts"])
def test_a_whole_problem(visit, coin, scripts):
    page = visit("/", java_script_enabled=scripts, **PHONE)
    page.get_by_label("Have a code").fill(coin.lower().replace("-", " "))
    press(page, "Open")
    expect(page.locator("h1")).to_have_text("Updating a Beta prior")

    expect(answer(page, "posterior", "Beta(5, 4)")).to_contain_text("Not right: Parameters in the wrong order")
    expect(answer(page, "mle", "1/")).to_contain_text("does not count against you")
    expect(answer(page, "mle", "50%")).to_contain_text("Correct")
    expect(answer(page, "map", "(5-1)/(9-2)")).to_contain_text("Right, given your answer to (a).")

    press(page, "Show a hint for part a")
    expect(page.locator("#hints-posterior li")).to_have_count(1)
    expect(page.locator("#mark-map")).to_contain_text("Follows through")
    expect(page.locator("#solution img")).to_have_count(0)

    press(page, "Show the worked solution")
    expect(page.locator(".answer").first).to_contain_text("Beta(4,5)")
    expect(page.locator("#solution img")).to_have_attribute("alt", re.compile("the MAP, at 0.429"))
    expect(page.locator("#answer-posterior")).to_have_value("Beta(5, 4)")

    page.get_by_role("link", name="Another like this").click()
    expect(page.locator("#share")).not_to_have_text(coin)
    expect(page.locator("h1")).to_have_text("Updating a Beta prior")
    expect(page.locator("#answer-posterior")).to_have_value("")


@pytest.mark.parametrize("scripts", [True, False], ids=["with-scripts", "without-scripts"])
def test_a_derivation_is_marked_line_by_line(visit, scripts):
    page = visit(f"/q/{code_of('beta-conjugacy', 'numbers')}", java_script_enabled=scripts, **PHONE)
    page.fill("textarea", SLIPPED_WORKING)
    if scripts:
        expect(page.locator("#reading-derivation li").nth(3)).to_have_text("5∝θ9(1−θ)7")
        expect(page.locator("[data-status]")).to_have_count(0)
    expect(answer(page, "mean", "10/18")).to_contain_text("Follows through")
    mark = page.locator("#mark-derivation")
    expect(mark).to_contain_text("Partly right")
    expect(mark.locator("li b")).to_have_text(["1", "2", "4", "5", "6"])
    expect(mark.locator(".status")).to_have_text(["Not marked", "Right", "Right", "Wrong", "Follows from a wrong line"])
    if scripts:
        audit(page)

    expect(page.locator("textarea")).to_have_value(SLIPPED_WORKING)
    page.fill("textarea", MENDED_WORKING)
    press(page, "Check part a")
    expect(mark.locator(".verdict")).to_contain_text("Correct")
    expect(page.locator("#mark-mean")).to_contain_text("Not right")


def test_the_reading_follows_the_typing_and_gives_no_verdict(visit, coin):
    page = visit(f"/q/{coin}")
    for typed, fraction in ((r"\frac{3}{7}", "37"), ("4/9", "49")):
        page.fill("#answer-map", typed)
        expect(page.locator("#reading-map mfrac")).to_have_text(fraction)
        expect(page.locator(".mark")).to_have_count(0)
    page.fill("#answer-map", "<img src=x onerror=alert(1)>")
    expect(page.locator("#reading-map .unread")).to_be_visible()
    expect(page.locator("#reading-map img")).to_have_count(0)


def test_a_verdict_does_not_stand_beside_a_changed_answer(visit, coin):
    page = visit(f"/q/{coin}")
    expect(answer(page, "map", "3/7")).to_contain_text("Correct")
    page.fill("#answer-map", "3/8")
    expect(page.locator("#mark-map .mark")).to_be_hidden()


def test_keyboard_alone(visit, own):
    page = visit(f"/q/{own}")

    def tab_to(selector):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#answer-mle")
    page.keyboard.type("211/331\n")
    tab_to("[value=hint-mle]")
    for shown in (["First nudge."], ["First nudge.", "Second nudge."]):
        page.keyboard.press("Enter")
        expect(page.locator("#hints-mle li")).to_have_text(shown)
    tab_to("#answer-mean")
    page.keyboard.type("0.6320\n")
    tab_to("[type=radio]")
    page.keyboard.press("Space")
    if not page.get_by_label("The MLE", exact=False).last.is_checked():
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#done")).to_contain_text("Every part is right")
    tab_to("[value=solution]")
    page.keyboard.press("Enter")
    expect(page.locator("#solution-heading")).to_be_focused()


def test_progress_stays_in_the_browser_and_steers_the_next_problem(visit, coin):
    page = visit(f"/q/{coin}")
    expect(answer(page, "mle", "0.5")).to_contain_text("Correct")
    expect(answer(page, "map", "0.43")).to_contain_text("Nearly there")
    expect(answer(page, "map", "4/9")).to_contain_text("Mean for mode")
    expect(answer(page, "map", "3/7")).to_contain_text("Correct")
    (lean,) = parse_qs(urlsplit(page.get_by_role("link", name="Next problem").get_attribute("href")).query)["lean"]
    assert lean == "mean-for-mode,beta-update"

    page.goto("/")
    expect(page.locator("#score")).to_contain_text("1 of 2 parts right at the first try")
    expect(page.locator("#slips")).to_contain_text("Mean for mode")
    expect(page.get_by_role("link", name="Point estimates")).to_contain_text("1 of 2 parts right")
    expect(page.get_by_role("link", name="Trees")).not_to_contain_text("right")
    assert page.context.cookies() == []

    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Forget my progress")
    expect(page.locator("#progress")).to_be_hidden()


def test_answers_survive_a_reload_and_a_lost_connection(visit, coin):
    page = visit(f"/q/{coin}")
    page.fill("#answer-map", "3/7")
    page.reload()
    expect(page.locator("#answer-map")).to_have_value("3/7")
    page.context.set_offline(True)
    press(page, "Check part c")
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    press(page, "Check part c")
    expect(page.locator("#mark-map")).to_contain_text("Correct")
    expect(page.locator("#trouble")).to_be_empty()


def test_the_sliders_move_the_plot_and_the_estimates(visit):
    page = visit("/explore")
    for name, value in {"a": "2", "b": "3", "heads": "2", "tails": "2"}.items():
        page.locator(f"#{name}").fill(value)
    expect(page.locator("#results dd")).to_have_text(["Beta(2,3)", "Beta(4,5)", "12=0.5", "37≈0.429", "49≈0.444"])
    expect(page.locator("#plot img")).to_have_attribute("alt", re.compile(r"posterior, Beta\(4, 5\)"))
    assert page.url.endswith("?a=2&b=3&heads=2&tails=2")


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["dark-phone", "light-desktop"])
def test_pages_are_accessible_and_fit_the_screen(visit, coin, screen):
    page = visit(f"/q/{coin}", **screen)

    for part, text in {"posterior": "Beta(5, 4)", "mle": "?", "map": "4/7"}.items():
        expect(answer(page, part, text)).not_to_be_empty()
    press(page, "Show a hint for part a")
    for path in ("", f"/q/{code_of('network-hill-climb')}"):
        if path:
            page.goto(path)
        press(page, "Show the worked solution")
        expect(page.locator(".solution")).to_be_visible()
        audit(page)
    for path in ("/", "/?set=midterm", "/explore", "/q/mistyped"):
        page.goto(path)
        audit(page)
