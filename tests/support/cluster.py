"""A site of several processes on loopback, started by the Procfile's commands.

with postgres_server() as database, redis_server() as broker:
    with Cluster(tmp_path, database, broker, webs=2) as cluster:
        Guest(cluster.webs[0]).play("bargaining")
        cluster.worker.stop()  # SIGKILL, unless another signal is given
        cluster.worker.start()
"""

import secrets
import shlex
import subprocess
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from tests.support.site import Site, wait_for

ROOT = Path(__file__).parents[2]
PROCFILE = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())


class Part(Site):
    """One process. It has a data folder of its own, as on a machine of its own."""

    def __init__(self, folder, kind, line=None, **env):
        super().__init__(folder, **env)
        self.kind, self.line, self._log_start = kind, line or PROCFILE[kind], 0

    def launch(self):
        program, *arguments = shlex.split(self.line.replace("$PORT", str(self.port)))
        assert program == "glee-site"
        with self.log_path.open("a") as log:
            self._log_start = len(self.log)
            self.process = subprocess.Popen(
                [*self.command, *arguments],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        return self

    def start(self):
        return self.launch().wait_until_up()

    def wait_until_up(self):
        wait_for(self._is_up, 180, self.kind)
        return self

    def _is_up(self):
        assert self.process.poll() is None, self.log
        if self.kind != "web":
            return "glee-site is " in self.log[self._log_start :]
        try:
            urlopen(f"{self.url}/healthz", timeout=30).close()
        except HTTPError:
            return True  # It answers, though a worker or the scheduler may not yet.
        except OSError:
            return False
        return True


class Cluster:
    """``batch=False`` saves a process: one worker then takes every queue."""

    def __init__(self, folder, database, broker, webs=2, batch=True, **env):
        self.folder, self.parts = Path(folder), []
        shared = {"DATABASE_URL": database, "REDIS_URL": broker}
        self.env = {**shared, "GLEE_SECRET_KEY": secrets.token_urlsafe(50), **env}
        self.webs = [self.add("web") for _ in range(webs)]
        self.worker = self.add("worker", None if batch else "glee-site worker")
        self.batch = self.add("batch") if batch else self.worker
        self.scheduler = self.add("scheduler")

    def add(self, kind, line=None, **env):
        """Another process, not yet started. It is stopped with the rest."""
        part = Part(self.folder / f"{kind}-{len(self.parts)}", kind, line, **{**self.env, **env})
        self.parts.append(part)
        return part

    def __enter__(self):
        try:
            for part in self.parts:
                part.launch()
            for part in self.parts:
                part.wait_until_up()
            self.wait_until_healthy()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        for part in self.parts:
            if part.process:
                part.stop()

    def wait_until_healthy(self):
        wait_for(self.webs[0]._is_healthy, 120, "the cluster")

    @property
    def log(self):
        return "\n".join(part.log for part in self.parts if part.process)

    def python(self, code):
        return self.webs[0].python(code)
