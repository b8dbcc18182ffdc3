"""A student's way in: the code, and then their name."""

import re
import time

from django.core.cache import cache
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from games.rules.errors import Refusal
from games.web.visitors import held_players, hold_player
from glee_site.classes.enrolment import join
from glee_site.classes.forms import JoinForm
from glee_site.classes.models import Classroom, Student

WRONG_CODES_A_MINUTE = 60
"""From one address, which a whole lecture hall may share."""


@never_cache
def enter_code(request: HttpRequest) -> HttpResponse:
    typed, error, status = request.POST.get("code", "")[:40], "", 200
    if request.method == "POST":
        key = f"wrong-codes:{request.META.get('REMOTE_ADDR')}:{int(time.time() // 60)}"
        code = re.sub(r"[^A-Z0-9]", "", typed.upper())
        if cache.get(key, 0) >= WRONG_CODES_A_MINUTE:
            error, status = "Too many wrong codes. Wait a minute, or scan the QR code.", 429
        elif classroom := Classroom.objects.filter(code=code).first():
            return redirect("class_join", classroom.token)
        else:
            cache.add(key, 0, 120)
            cache.incr(key)
            error = "No class has that code. Check it against your teacher’s screen."
    context = {"typed": typed, "error": error, "known": _known(request)}
    return render(request, "classes/code.html", context, status=status)


@never_cache
def enter_name(request: HttpRequest, token: str) -> HttpResponse:
    classroom = get_object_or_404(Classroom, token=token)
    known = _known(request).filter(classroom=classroom)
    if known and "new" not in request.GET:
        return redirect(max(known, key=lambda s: held_players(request.session).index(s.player_id)))
    form = JoinForm(request.POST or None)
    if form.is_valid():
        try:
            student = join(classroom, form.cleaned_data["name"], form.cleaned_data["key"])
        except Refusal as refusal:
            form.add_error(refusal.field, refusal.reason)
        else:
            hold_player(request, student.player)
            return redirect(student)
    return render(request, "classes/name.html", {"classroom": classroom, "form": form})


def _known(request: HttpRequest) -> QuerySet[Student]:
    """The students that this browser has been."""
    students = Student.objects.filter(removed_at=None, erased_at=None)
    held = students.filter(player__in=held_players(request.session))
    return held.select_related("player", "classroom").order_by("-pk")
