from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from games.rules.commitment.appraisal import play_greedily
from games.rules.commitment.boards import SHIPPED
from games.rules.commitment.lenses import LENSES, payoffs
from games.rules.commitment.points import player_name
from games.rules.commitment.search import play_by_lens
from glee_site.management.board_files import read_board


class Command(BaseCommand):
    help = "Play a game of commitments with each lens and without negotiating, and print a table."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "game",
            nargs="?",
            default="river",
            metavar="SLUG or FILE",
            help=f"{', '.join(SHIPPED)}, or a JSON or YAML file (default: river)",
        )

    def handle(self, *args: Any, game: str, **options: Any) -> None:
        unreadable = f"{{}} is not one of {', '.join(SHIPPED)}, and cannot be read"
        board = SHIPPED.get(game) or read_board(Path(game), unreadable)
        ends = {
            "Nobody commits": frozenset(),
            "Each acts alone": play_greedily(board, trading=False),
            **{lens.capitalize(): play_by_lens(board, lens) for lens in LENSES},
        }
        columns = [payoffs(board, made) for made in ends.values()]
        rows = [["Player", *ends], ["---", *["---:"] * len(ends)]]
        for player, paid in enumerate(zip(*columns, strict=True)):
            rows.append([_cell(player_name(board, player)), *(f"{float(p):.1f}" for p in paid)])
        rows.append(["Total", *(f"{float(sum(column)):.1f}" for column in columns)])
        rows.append(["Commitments made", *(str(len(made)) for made in ends.values())])
        for row in rows:
            self.stdout.write(f"| {' | '.join(row)} |")


def _cell(name: str) -> str:
    return "".join(char if char.isprintable() else " " for char in name).replace("|", r"\|")
