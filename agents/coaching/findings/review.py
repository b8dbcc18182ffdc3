from dataclasses import dataclass

from agents.coaching.findings.finding import Finding
from agents.coaching.findings.record import Record, record_of
from agents.coaching.findings.registry import judge
from agents.coaching.preparation import holding
from games.models import Seat


@dataclass(frozen=True)
class Review:
    record: Record
    findings: list[Finding]
    """Mistakes and advice, in the order of play."""
    good_moves: list[Finding]


def review_of(seat: Seat) -> Review:
    """Only of a finished match."""
    record = record_of(seat)
    found = [*judge(record), *holding.held_to(seat)]
    found.sort(key=lambda finding: (finding.entry is None, finding.entry))
    return Review(
        record,
        findings=[finding for finding in found if finding.kind != "good"],
        good_moves=[finding for finding in found if finding.kind == "good"],
    )


def findings_of(seat: Seat) -> list[Finding]:
    return review_of(seat).findings
