"""Who takes up a place in a study, and which condition gets the next person."""

import secrets
from collections import Counter

from django.db.models import QuerySet

from games.models import Lock
from glee_site.studies.models import Condition, Ending, Participant, Study


def hold_places(study: Study) -> None:
    """The innermost lock: whoever holds it waits for no participant and no match."""
    Lock.hold(f"study-places:{study.pk}")


def counted(study: Study) -> QuerySet[Participant]:
    """Finishers, and those still at work."""
    return study.participants.filter(is_test=False, ending__in=("", Ending.FINISHED))


def assign(participant: Participant) -> None:
    """At random among the conditions with the fewest people. Call it in a transaction."""
    study = participant.study
    conditions = list(study.conditions.all())
    if not conditions:
        return
    if not participant.is_test:
        hold_places(study)
        sizes = Counter(counted(study).values_list("condition", flat=True))
        fewest = min(sizes[condition.pk] for condition in conditions)
        conditions = [condition for condition in conditions if sizes[condition.pk] == fewest]
        conditions = _nearest_to_a_full_table(study, conditions)
    participant.condition = secrets.choice(conditions)
    participant.save(update_fields=["condition"])


def _nearest_to_a_full_table(study: Study, tied: list[Condition]) -> list[Condition]:
    """A tie goes to where somebody lacks a partner, who might else wait in vain."""
    unseated = counted(study).filter(ending="").exclude(plays__seat__isnull=False)
    people = Counter(unseated.values_list("condition", flat=True))
    lacking = {}
    for condition in tied:
        if condition.opponent == Condition.Opponent.PARTICIPANT and people[condition.pk]:
            seats = len(condition.rules.roles(condition.config(seed=0)))
            if empty := -people[condition.pk] % seats:
                lacking[condition] = empty
    return [c for c, empty in lacking.items() if empty == min(lacking.values())] or tied
