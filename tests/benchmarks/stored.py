"""Pages and routine work with 10,000 stored matches and with 100,000, on SQLite."""

import json
import tempfile
from pathlib import Path

from tests.support.site import Site

ROOT = Path(__file__).parents[2]


def run(seed, sizes=(10_000, 100_000), rounds=9):
    with tempfile.TemporaryDirectory(prefix="glee-bench-") as folder:
        site = Site(folder, PYTHONPATH=str(ROOT))
        code = f"from tests.benchmarks.stored_work import main; main({sizes}, {rounds})"
        return json.loads(site.python(code))
