"""Checks and steps that browser tests share."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 860}


def button(page, name):
    return page.get_by_role("button", name=name)


def sign_in(page, name, password, submit="Sign in"):
    """The admin's form calls its button "Log in"."""
    page.get_by_label("Username or email").fill(name)
    page.get_by_label("Password").fill(password)
    button(page, submit).click()


def assert_usable(page):
    """No serious axe-core finding, and nothing wider than the screen."""
    findings = [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    assert findings == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def result(page):
    return page.get_by_role("heading", name="Result")


def pick_opponent(page, name):
    """On the set-up page: choose, and start."""
    page.get_by_role("radio", name=name).first.check()
    button(page, "Start the match").click()
