import csv
from io import StringIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.template.loader import render_to_string
from tqdm import tqdm

from games.rules.commitment.lenses import LENSES
from games.rules.commitment.sweep import Summary, errors, summarise, trials

MAX_SEEDS = 100
_BAR_LENGTH = 170


class Command(BaseCommand):
    help = "Measure each lens's error against exact play, and write a table and a chart."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--seeds", type=int, default=10, metavar="N", help="128 games each (default: 10)"
        )
        parser.add_argument(
            "--output",
            type=Path,
            default=Path(),
            metavar="DIR",
            help="the folder for lens-errors.csv and lens-errors.svg (default: this one)",
        )

    def handle(self, *args: Any, seeds: int, output: Path, verbosity: int, **options: Any) -> None:
        if not 1 <= seeds <= MAX_SEEDS:
            raise CommandError(f"--seeds must be from 1 to {MAX_SEEDS}.")
        table, chart = output / "lens-errors.csv", output / "lens-errors.svg"
        try:
            # A folder that cannot be written is found before the long run.
            output.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=output).close()
            games = tqdm(list(trials(seeds)), desc="Playing", unit=" games", disable=verbosity == 0)
            rows = summarise({trial: errors(trial) for trial in games})
            self.stdout.write(_printed(rows))
            table.write_text(_csv(rows), encoding="utf-8", newline="")
            chart.write_text(_chart(rows), encoding="utf-8")
        except OSError as error:
            raise CommandError(f"cannot write to {output}: {error.strerror}.") from None
        if verbosity:
            self.stderr.write(f"Wrote {table} and {chart}.", style_func=str)


def _printed(rows: list[Summary]) -> str:
    layout = "{:<20}{:>6}{:>16}{:>16}{:>16}  {}"
    lines = [layout.format("regime", "games", *LENSES, "closest")]
    for row in rows:
        cells = (f"{row.means[lens]:.1f} ({row.standard_errors[lens]:.1f})" for lens in LENSES)
        lines.append(layout.format(row.group, row.games, *cells, row.ranking[0]))
    return "\n".join(lines)


def _csv(rows: list[Summary]) -> str:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(["regime", "games", *LENSES, *(f"{lens}_se" for lens in LENSES), "closest"])
    for row in rows:
        figures = (f"{x[lens]:.3f}" for x in (row.means, row.standard_errors) for lens in LENSES)
        writer.writerow([row.group, row.games, *figures, row.ranking[0]])
    return text.getvalue()


def _chart(rows: list[Summary]) -> str:
    panels = [
        {"row": row, "x": 24 + 370 * (n % 2), "y": 96 + 124 * (n // 2), "bars": _bars(row)}
        for n, row in enumerate(rows)
    ]
    return render_to_string("lens_errors.svg", {"panels": panels})


def _bars(row: Summary) -> list[dict[str, object]]:
    """Each panel has its own scale: errors differ a hundredfold between regimes."""
    longest = max(row.means[lens] + row.standard_errors[lens] for lens in LENSES)
    unit = _BAR_LENGTH / (longest or 1)
    return [
        {
            "lens": lens,
            "y": 12 + 26 * n,
            "label": f"{row.means[lens]:.1f}",
            "length": round(row.means[lens] * unit),
            "low": round((row.means[lens] - row.standard_errors[lens]) * unit),
            "high": round((row.means[lens] + row.standard_errors[lens]) * unit),
            "is_closest": lens == row.ranking[0],
        }
        for n, lens in enumerate(LENSES)
    ]
