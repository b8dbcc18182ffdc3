"""The way back to the recruiter."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from glee_site.studies.design.codes import code_for
from glee_site.studies.models import Ending, Study
from glee_site.studies.pay import STRANDED

PROLIFIC_RETURN = "https://app.prolific.com/submissions/complete?cc={code}"
_TO_RETURN = (Ending.NO_CONSENT, Ending.FAILED_COMPREHENSION, Ending.WITHDREW, Ending.TURNED_AWAY)
_BLANK = re.compile(r"\{(code|id|token)\}")


@dataclass(frozen=True)
class WayOut:
    code: str
    link: str
    recruiter: str
    """Its name, unless the study has a plain link."""
    asks_to_return: bool


def way_out(study: Study, ending: str, person: str = "", pseudonym: str = "") -> WayOut:
    is_prolific = study.recruiter == Study.Recruiter.PROLIFIC
    code = code_for(study, ending)
    values = {"code": code, "id": person, "token": pseudonym}
    pattern = study.return_url or (PROLIFIC_RETURN if is_prolific else "")
    link = _BLANK.sub(lambda blank: quote(values[blank[1]], safe=""), pattern)
    # Sona's address grants credit to whoever opens it, and has no code to tell endings apart.
    grants_credit = study.recruiter == Study.Recruiter.SONA and "{code}" not in pattern
    is_unearned = grants_credit and ending not in (Ending.FINISHED, *STRANDED)
    return WayOut(
        code=code,
        link=link if code and not is_unearned else "",
        recruiter="" if study.recruiter == Study.Recruiter.LINK else study.get_recruiter_display(),
        asks_to_return=is_prolific and ending in (*_TO_RETURN, Ending.DROPPED_OUT),
    )
