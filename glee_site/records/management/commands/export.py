import os
import sys
from argparse import SUPPRESS, ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from tqdm import tqdm

from games.models import Match
from games.rules.registry import GAMES
from glee_site.records.formats import FORMATS
from glee_site.records.reading import read_records
from glee_site.records.whole_file import whole_file
from glee_site.startup import PreparedCommand

_STDOUT = "-"


class Command(PreparedCommand):
    help = "Export matches, with people under their pseudonyms."

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # Otherwise several lines of usage bury the one that says what is wrong.
        return super().create_parser(prog_name, subcommand, usage=SUPPRESS, **kwargs)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--format", required=True, choices=list(FORMATS))
        parser.add_argument(
            "--output", metavar="PATH", default=_STDOUT, help="default: standard output"
        )
        parser.add_argument("--game", choices=list(GAMES), help="only matches of this game")
        parser.add_argument("--finished", action="store_true", help="leave out those under way")

    def handle(self, *args: Any, output: str, game: str, finished: bool, **options: Any) -> None:
        matches = Match.objects.filter(game=game) if game else Match.objects.all()
        if finished:
            matches = matches.exclude(status=Match.Status.ACTIVE)
        to_stdout = output == _STDOUT
        # A bar would be drawn in among rows that go to the same terminal.
        is_quiet = options["verbosity"] == 0 or (to_stdout and sys.stdout.isatty())
        try:
            with (
                nullcontext(sys.stdout.buffer) if to_stdout else whole_file(Path(output)) as stream,
                tqdm(
                    read_records(matches),
                    "Exporting",
                    matches.count(),
                    unit=" matches",
                    disable=is_quiet,
                ) as records,
            ):
                stream.writelines(FORMATS[options["format"]].encode(records))
                stream.flush()
        except OSError as error:
            if to_stdout:
                _abandon_stdout()
            if not isinstance(error, BrokenPipeError):
                where = "standard output" if to_stdout else repr(output)
                raise CommandError(f"Cannot write to {where}: {error.strerror}.") from None


def _abandon_stdout() -> None:
    """Python flushes standard output as it exits, and would fail on it a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
