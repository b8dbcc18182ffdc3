"""Coming in: who the link says that someone is, and whether there is a place for them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from games.actions.hosting import new_player
from games.rules.errors import Refusal
from glee_site.studies.journey.places import counted, hold_places
from glee_site.studies.journey.progress import begin
from glee_site.studies.models import Condition, Participant, RecruiterId, Study

MAX_ID_LENGTH = 100
# Nothing that could split a bonus file's line, or start a formula in a spreadsheet.
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.@+-]*")
_PLACEHOLDER = re.compile(r"[%{}\[\]\ufffd]")


class BadLink(Refusal):
    """A link that does not say who has come."""


class TurnedAway(Refusal):
    """The study takes nobody new."""


class AlreadyEnrolled(Exception):
    """The person has a page, but the link does not prove that it is theirs."""


@dataclass(frozen=True)
class Arrival:
    person: str
    recruiter_study: str = ""
    submission: str = ""


def takes_ids(study: Study) -> bool:
    return study.recruiter != Study.Recruiter.LINK and bool(study.person_parameter)


def read_arrival(study: Study, query: Mapping[str, object]) -> Arrival:
    names = (study.person_parameter, study.study_parameter, study.submission_parameter)
    arrival = Arrival(*(_read_id(name, query) if name else "" for name in names))
    if not arrival.person:
        raise BadLink(f"Your id ({study.person_parameter}) is missing from the link.")
    return arrival


def _read_id(name: str, query: Mapping[str, object]) -> str:
    value = str(query.get(name, "")).strip()
    if len(value) > MAX_ID_LENGTH:
        raise BadLink(f"{name} in the link is longer than {MAX_ID_LENGTH} characters.")
    if _PLACEHOLDER.search(value):
        raise BadLink(f"{name} in the link was not filled in: it still holds a placeholder.")
    if value and not _ID.fullmatch(value):
        raise BadLink(
            f"{name} in the link must start with a letter or a digit, "
            "and hold only letters, digits and _ . @ + -"
        )
    return value


def check_admits(study: Study) -> None:
    if study.status == Study.Status.DRAFT:
        raise TurnedAway("This study has not opened yet")
    if study.status == Study.Status.STOPPED:
        raise TurnedAway("This study has been stopped")
    if study.closes_at and study.closes_at <= timezone.now():
        raise TurnedAway("This study has closed")
    if counted(study).count() >= study.places:
        raise TurnedAway("This study is full")


def is_known(study: Study, arrival: Arrival) -> bool:
    return RecruiterId.objects.filter(study=study, digest=_person_digest(study, arrival)).exists()


def enrol(study: Study, arrival: Arrival, held_players: list[int]) -> Participant:
    """The person's one enrolment, new or old. ``held_players`` are those of their browser."""
    digest = _person_digest(study, arrival)
    with transaction.atomic():
        hold_places(study)
        known = RecruiterId.objects.filter(study=study, digest=digest).first()
        if known is None:
            participant = _admit(study)
            RecruiterId.objects.create(
                participant=participant, study=study, digest=digest, **vars(arrival)
            )
            return participant
    # A person's id is known to every researcher whom they have worked for; a submission's is not.
    is_proven = known.person and (
        not known.submission or constant_time_compare(known.submission, arrival.submission)
    )
    if not is_proven and known.participant.player_id not in held_players:
        raise AlreadyEnrolled
    return known.participant


def enrol_unnamed(study: Study, key: str) -> Participant:
    """From a plain link. ``key`` is the form's own, so a form sent twice enrols once."""
    token = _digest(study, "form", key)[:32]
    with transaction.atomic():
        hold_places(study)
        return study.participants.filter(token=token).first() or _admit(study, token=token)


def enrol_test(study: Study, condition: Condition | None = None) -> Participant:
    """A preview. It works on any study, and counts nowhere."""
    with transaction.atomic():
        return _create(study, is_test=True, condition=condition)


def _admit(study: Study, **fields: object) -> Participant:
    study.refresh_from_db(fields=["status", "places", "closes_at"])
    check_admits(study)
    return _create(study, **fields)


def _create(study: Study, **fields: object) -> Participant:
    player = new_player("Participant")
    participant = Participant.objects.create(study=study, player=player, **fields)
    begin(participant)
    return participant


def _person_digest(study: Study, arrival: Arrival) -> str:
    is_prolific = study.recruiter == Study.Recruiter.PROLIFIC
    return _digest(study, "person", arrival.person.lower() if is_prolific else arrival.person)


def _digest(study: Study, purpose: str, text: str) -> str:
    return salted_hmac(f"study:{study.token}:{purpose}", text, algorithm="sha256").hexdigest()
