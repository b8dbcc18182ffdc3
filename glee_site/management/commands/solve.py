import json
import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from pydantic import BaseModel

from games.documents import MAX_BYTES, read_document
from games.rules.commitment.board import Board
from games.rules.commitment.solver import solve
from games.rules.errors import Refusal


class _AnyFile(BaseModel):
    game: Any = None


class _Case(BaseModel):
    """A game among other fields, such as the results expected of it."""

    game: Board


class Command(BaseCommand):
    help = "Solve a game of commitments exactly, and print its payoff, final state and path."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="JSON or YAML; - for stdin")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            solution = solve(_board(_read(file)))
        except OSError as error:
            raise CommandError(f"cannot read {file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(f"{file}: {' '.join(refusal.reason.splitlines())}") from None
        result = {
            "payoff": [float(payoff) for payoff in solution.payoff],
            "final": sorted(solution.final),
            "path": [vars(step) | {"added": sorted(step.added)} for step in solution.path],
        }
        self.stdout.write(json.dumps(result))


def _read(file: Path) -> bytes:
    """Just enough for the reader to see that a file is too long."""
    if file == Path("-"):
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with file.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _board(data: bytes) -> Board:
    try:
        is_case = read_document(data, _AnyFile).game is not None
    except Refusal:
        is_case = False  # Read as a board, it is refused again, naming the fields that one needs.
    return read_document(data, _Case).game if is_case else read_document(data, Board)
