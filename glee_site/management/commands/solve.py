import json
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.rules.commitment.solver import solve
from games.rules.errors import Refusal
from glee_site.management.board_files import read_board


class Command(BaseCommand):
    help = "Solve a game of commitments exactly, and print its payoff, final state and path."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="JSON or YAML; - for stdin")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            solution = solve(read_board(file))
        except Refusal as refusal:
            raise CommandError(f"{file}: {refusal.reason}") from None
        result = {
            "payoff": [float(payoff) for payoff in solution.payoff],
            "final": sorted(solution.final),
            "path": [vars(step) | {"added": sorted(step.added)} for step in solution.path],
        }
        self.stdout.write(json.dumps(result))
