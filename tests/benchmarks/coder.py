"""``score_coder`` with the local model, on a seeded sample of CaSiNo's labelled utterances."""

import os
import subprocess
import tempfile
from pathlib import Path

from tests.support.local_model import MISSING, MODEL, local_model, server_program
from tests.support.site import COMMAND

UTTERANCES = 10


def casino_file():
    folder = os.environ.get("GLEE_REFERENCE_DATA")
    return Path(folder, "casino.json") if folder else None


def run(seed, utterances=UTTERANCES):
    if not server_program():
        raise SystemExit(MISSING)
    if not casino_file():
        raise SystemExit("GLEE_REFERENCE_DATA does not name the folder that holds casino.json.")
    with local_model() as address, tempfile.TemporaryDirectory() as folder:
        env = {name: value for name, value in os.environ.items() if not name.startswith("GLEE_")}
        env |= {
            "GLEE_DATA_DIR": folder,
            "GLEE_MODEL": MODEL,
            "GLEE_MODEL_API_BASE": address,
            "GLEE_MODEL_JSON_SCHEMA": "true",
            "GLEE_MODEL_TIMEOUT_SECONDS": "120",
        }
        command = [*COMMAND, "score_coder", casino_file(), f"--limit={utterances}"]
        printed = subprocess.check_output([*command, f"--seed={seed}"], env=env, text=True)
    summary, table = printed.split("\n\n")
    print(summary)
    keys = ("model F1", "model kappa", "baseline F1", "baseline kappa")
    return [
        {"label": label, "uses": int(uses)}
        | {key: None if cell == "-" else float(cell) for key, cell in zip(keys, cells, strict=True)}
        for label, uses, *cells in map(str.split, table.splitlines()[1:])
    ]
