import re
import shutil

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")


@pytest.fixture(scope="module")
def tab():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM).new_page()


@pytest.fixture
def page(tab, address):
    """The first page. A test fails if a script fails or anything is asked of another server."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: "Policy" in message.text and faults.append(message.text),
        "request": lambda request: request.url.startswith(address) or faults.append(request.url),
    }
    for name, listener in listeners.items():
        tab.on(name, listener)
    tab.set_viewport_size({"width": 1000, "height": 700})
    tab.goto(address)
    tab.wait_for_selector(".sentence")
    yield tab
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert faults == []


def enter(page, text):
    page.evaluate(
        """text => {
            const input = document.getElementById("text");
            input.value = text;
            input.dispatchEvent(new Event("input"));
        }""",
        text,
    )
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")


def test_roles_are_coloured_in_place_even_after_an_emoji(page):
    enter(page, "I like 😀😀. Ann gave 😀 Bob the key.")
    marks = page.locator(".sentence").nth(1).locator("mark")
    expect(marks.first).to_have_text("Ann Agent")
    expect(marks.last).to_have_text("the key Theme")
    colours = marks.evaluate_all("all => all.map(one => getComputedStyle(one).backgroundColor)")
    assert colours[0] != colours[-1]


def test_the_keyboard_goes_from_the_text_to_a_verb_its_changes_and_its_class(page):
    enter(page, "Hello! Ann gave Bob the key.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".details")).to_have_count(0)
    page.keyboard.press("Space")
    expect(page.locator(".changes")).to_have_text("Holder of the key: Ann → Bob")
    expect(page.locator(".predicates")).to_contain_text("has_possession(end(E), Bob, the key)")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("give-13.1")
    page.go_back()
    expect(page.locator(".sentence").first).to_have_text("Hello!")


def test_choosing_another_verb_shows_its_roles_and_that_it_is_no_fact(page):
    enter(page, "Ann gave Bob the key, but he did not sleep.")
    page.get_by_role("button", name="sleep").click()
    expect(page.locator("mark").first).to_have_text(re.compile(r"^he\s"))
    expect(page.locator(".caution")).to_be_visible()


def test_markup_stays_text(page):
    text = "Ann gave Bob <img src=x onerror=alert(1)> and </p><i>the</i> &amp; key."
    enter(page, text)
    assert page.locator("#results img").count() == 0
    page.evaluate("document.querySelectorAll('small').forEach(one => one.remove())")
    shown = "".join(page.locator(".sentence > p").all_text_contents())
    assert "".join(shown.split()) == "".join(text.split())


def test_a_long_text_is_drawn_in_parts_and_an_oversized_one_is_refused(page):
    enter(page, "Ann slept. " * 201)
    expect(page.locator(".sentence")).to_have_count(200)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".sentence")).to_have_count(201)
    enter(page, "😀 ".ljust(100) * 10_000)
    expect(page.get_by_role("status")).to_contain_text("over the limit")
    expect(page.locator(".sentence")).to_have_count(0)


def test_the_lexicon_is_searched_from_its_form(page):
    page.get_by_role("link", name="Lexicon").click()
    page.get_by_label("Verb or class").fill("broke")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("q=broke"))
    page.get_by_role("link", name="break-45.1", exact=True).click()
    expect(page.locator(".members").first).to_contain_text("shatter")


def test_no_page_is_wider_than_a_phone(page, address):
    overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    page.set_viewport_size({"width": 320, "height": 600})
    enter(page, f"Ann gave Bob the {'key' * 60}.")
    assert page.evaluate(overflow) == 0
    for path in ("/lexicon?q=put", "/lexicon/put-9.1", "/docs"):
        assert page.goto(address + path).ok
        assert page.evaluate(overflow) == 0, path
