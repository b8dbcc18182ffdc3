from playwright.sync_api import expect

from tests.support.browser import button, sign_in


def test_the_api_page_and_the_admins_lists_work_under_the_policy(site, visitor):
    page = visitor(f"{site.url}/api/agent/docs")
    page.get_by_text("/api/agent/games/pending").first.click()
    expect(button(page, "Try it out")).to_be_visible()
    assert "content-security-policy" in page.request.get(f"{site.url}/static/mark.svg").headers

    page.goto(f"{site.url}/admin/accounts/user/")
    sign_in(page, "admin", site.admin_password, "Log in")
    page.locator("#action-toggle").check()
    expect(page.locator("tr.selected").first).to_be_visible()
