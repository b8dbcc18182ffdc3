"""oTree 6 in an environment of its own, run by its production server on SQLite."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.error import URLError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from tests.benchmarks.crowd.tables import Door
from tests.support.site import free_port, wait_for

REQUIREMENT = "otree==6.0.15"
_ENVIRONMENT = Path(sys.prefix) / "otree"


def _install():
    uv = Path(sys.executable).with_name("uv")
    subprocess.run([uv, "venv", "-q", "--allow-existing", _ENVIRONMENT], check=True)
    install = ["pip", "install", "-q", "--compile-bytecode", "--python", _ENVIRONMENT, REQUIREMENT]
    subprocess.run([uv, *install], check=True)


class OTree:
    name, ping_seconds, greets = "oTree", 0, False

    def __init__(self, folder):
        self.folder, self.port = Path(folder) / "otree", free_port()

    def __enter__(self):
        _install()
        shutil.copytree(Path(__file__).with_name("otree_project"), self.folder)
        (self.folder / "_static").mkdir()
        path = f"{_ENVIRONMENT / 'bin'}{os.pathsep}{os.environ['PATH']}"
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [_ENVIRONMENT / "bin/otree", "prodserver", f"127.0.0.1:{self.port}"],
                cwd=self.folder,
                env={"PATH": path, "OTREE_PRODUCTION": "1"},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_for(self._answers, 60, "oTree")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        # The group is the one made above, and holds the helper process that oTree starts.
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def _answers(self):
        try:
            return self._ask("/api/otree_version")
        except (URLError, OSError):
            return False

    def _ask(self, path, **body):
        data = json.dumps(body).encode() if body else None
        with urlopen(Request(f"http://127.0.0.1:{self.port}{path}", data), timeout=300) as answer:
            return answer.read()

    def new_matches(self, count):
        made = self._ask("/api/sessions", session_config_name="bargain", num_participants=2 * count)
        session = json.loads(made)["code"]
        people = json.loads(self._ask(f"/api/get_session/{session}", participant_vars=[]))
        doors = []
        for person in people["participants"]:
            self._ask(f"/InitializeParticipant/{person['code']}")
            page = {"page_name": "Bargain", "page_index": 1, "session_code": session}
            query = urlencode({"participant_code": person["code"], **page})
            doors.append(Door(f"ws://127.0.0.1:{self.port}/live?{query}"))
        return list(zip(doors[::2], doors[1::2], strict=True))

    @staticmethod
    def read(frame, seen):
        move = json.loads(frame)["live_method_payload"] or {"error": "oTree's live method failed."}
        return (seen, move["error"]) if "error" in move else (seen + 1, "")
