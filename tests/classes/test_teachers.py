import pytest
from django.test import Client

from games.models import Player
from glee_site.accounts.groups import RESEARCHERS, TEACHERS
from glee_site.classes.models import Classroom
from tests.support.classroom import Lesson, signed_in

ADMIN = "/admin/classes/classroom/"


@pytest.mark.parametrize("group", [TEACHERS, RESEARCHERS])
def test_adding_a_class_lands_on_its_console_and_lists_no_users(pool, group):
    teacher, colleague = signed_in("teacher", group), signed_in("colleague")
    assert "colleague" not in teacher.get(f"{ADMIN}add/").text
    sent = {"title": "Deals", "shared_with": "Colleague, nobody", "_save": ""}
    assert "has the username nobody" in teacher.post(f"{ADMIN}add/", sent).text
    page = teacher.post(f"{ADMIN}add/", {**sent, "shared_with": "Colleague"}, follow=True)
    classroom = Classroom.objects.get(owner=teacher.user)
    assert classroom.spaced_code in page.text
    assert classroom.spaced_code in colleague.get(classroom.get_absolute_url()).text
    assert 'value="colleague"' in teacher.get(f"{ADMIN}{classroom.pk}/change/").text


def test_a_class_does_not_exist_for_others(pool):
    lesson = Lesson("Ana")
    lesson.start()
    plain = ["console", "join_screen", "joining", "new_round"]
    plain += ["roster", "add_roster", "cards", "links"]
    urls = [*map(lesson.url, plain), lesson.url("steer", 1)]
    urls.append(lesson.url("student", lesson.students[0].pk))
    other = Lesson(teacher="other")
    for url in urls:
        assert other.teacher.get(url).status_code == 404
        assert other.teacher.post(url, {"do": "end", "remove": "yes"}).status_code == 404
        assert Client().get(url).url.startswith("/account/")
    borrowed = other.url("student", lesson.students[0].pk)
    assert other.teacher.post(borrowed, {"remove": "yes"}).status_code == 404
    assert list(other.teacher.get(ADMIN).context["cl"].result_list) == [other.classroom]
    lesson.teacher.user.groups.clear()
    assert lesson.teacher.get(urls[0]).status_code == 404


def test_a_class_can_be_deleted_with_its_names_until_it_has_played(pool):
    unused, used = Lesson("Ana"), Lesson("Ben", teacher="other")
    used.start()
    for lesson, status in ((unused, 302), (used, 403)):
        page = lesson.teacher.post(f"{ADMIN}{lesson.classroom.pk}/delete/", {"post": "yes"})
        assert page.status_code == status
    assert Classroom.objects.get() == used.classroom
    assert not Player.objects.filter(name="Ana").exists()
