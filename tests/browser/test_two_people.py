from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_usable, button, pick_opponent, result
from tests.support.site import Site, wait_for


def test_two_friends_play_through_a_link_and_again(site, visitor):
    host = visitor(f"{site.url}/play/bargaining/setup/")
    pick_opponent(host, "A friend")
    assert_usable(host)
    link = host.get_by_label("Send this link").input_value()
    friend = visitor(link, viewport=PHONE)
    assert_usable(friend)
    button(friend, "Join the match").click()

    expect(friend.locator("#status")).to_contain_text("is thinking")
    friend.get_by_label("Chat").fill("Half a thou")
    host.get_by_label("Your share").fill("600")
    button(host, "Send offer").click()
    expect(friend.get_by_role("log")).to_contain_text("$400 for you, $600 for them")
    expect(friend.get_by_label("Chat")).to_have_value("Half a thou")
    expect(friend.get_by_label("Chat")).to_be_focused()
    expect(visitor(link).get_by_role("heading")).to_have_text("This invitation is closed")

    button(friend, "Accept").click()
    expect(host.locator(".headline")).to_have_text("Deal. You earned $600.")
    expect(friend.locator(".headline")).to_have_text("Deal. You earned $400.")
    button(host, "Share this replay").click()
    onlooker = visitor(host.get_by_label("Anyone with this link").input_value())
    expect(result(onlooker)).to_be_visible()
    expect(onlooker.get_by_role("log")).to_contain_text("$600 for Alice, $400 for Bob")

    button(host, "Play again").click()
    expect(host.get_by_role("heading", name="Waiting for your friend")).to_be_visible()
    button(friend, "Play again").click()
    expect(button(host, "Send offer")).to_be_visible()
    assert host.url == friend.url


def test_alone_in_the_queue_one_is_seated_at_once(site, visitor):
    page = visitor(site.url)
    button(page, "Ranked negotiation").click()
    assert "/match/" in page.url
    expect(page.get_by_role("timer")).to_contain_text("1:5")
    expect(page.get_by_label("Chat")).to_have_count(0)


def test_the_queue_seats_two_people_and_never_one_who_left(tmp_path, visitor):
    with Site(tmp_path) as site:
        site.python("PoolAgent.objects.update(is_active=False)")
        gone, first, second = (visitor(site.url) for _ in range(3))
        button(gone, "Ranked bargaining").click()
        expect(gone.locator("#queue")).to_have_attribute("data-live", "true")
        assert_usable(gone)
        gone.goto(f"{site.url}/history/")
        wait_for(lambda: site.python("print(Ticket.objects.get().present_until)") == "None")

        button(first, "Ranked bargaining").click()
        expect(first.locator("#queue")).to_have_attribute("data-live", "true")
        button(second, "Ranked bargaining").click()
        expect(first.get_by_role("log")).to_be_attached()
        assert first.url == second.url
        gone.reload()
        expect(gone.get_by_text("No matches yet")).to_be_visible()
