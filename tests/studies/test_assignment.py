import pytest

from glee_site.studies.journey.entry import Arrival, enrol, enrol_test
from glee_site.studies.journey.progress import advance, end
from glee_site.studies.models import Ending
from tests.support.studies import Visitor, make_study

pytestmark = pytest.mark.usefixtures("pool")


def arrive(study):
    return enrol(study, Arrival(f"p{study.participants.count()}"), [])


def test_assignment_waits_for_consent_and_the_opening_checks():
    visitor = Visitor(make_study(["consent", "instructions", "comprehension", "survey", "match"]))
    for _ in range(3):
        assert visitor.participant.condition is None
        visitor.send()
    assert visitor.participant.condition.name == "a"


def test_a_step_for_some_conditions_brings_assignment_forward_and_is_skipped_by_the_rest():
    steps = ["consent", {"kind": "instructions", "only_for": "b"}, "comprehension", "match"]
    study = make_study(steps, conditions=[{}, {}])
    people = [arrive(study), arrive(study)]
    for participant in people:
        advance(participant, participant.step)
    assert {p.condition.name: (p.step.kind, p.progress()) for p in people} == {
        "a": ("comprehension", (2, 3)),
        "b": ("instructions", (2, 4)),
    }


def test_dropouts_are_replaced_and_test_runs_ignored():
    study = make_study(["match"], conditions=[{}, {}, {}])
    people = [arrive(study) for _ in range(6)]
    leavers = [participant for participant in people if participant.condition.name == "b"]
    for participant in people:
        end(participant, Ending.DROPPED_OUT if participant in leavers else Ending.FINISHED)
        enrol_test(study, leavers[0].condition)
    assert [arrive(study).condition.name for _ in range(2)] == ["b", "b"]


def test_a_tie_is_drawn_at_random():
    study = make_study(["match"], conditions=[{}, {}])
    drawn = set()
    while len(drawn) < 2:
        assert study.participants.count() < 50
        participant = arrive(study)
        drawn.add(participant.condition.name)
        end(participant, Ending.DROPPED_OUT)


def test_a_tie_goes_to_where_someone_lacks_a_partner():
    study = make_study(["match"], conditions=[{}, {}, {"opponent": "participant"}])
    for _ in range(3):
        arrive(study)
    for _ in range(8):
        fourth = arrive(study)
        assert fourth.condition.name == "c"
        end(fourth, Ending.DROPPED_OUT)
