"""The real site, as a process of its own on loopback."""

import atexit
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

COMMAND = (str(Path(sys.executable).with_name("glee-site")),)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=30, what="the condition"):
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return value


@cache
def _migrated_database():
    """Copying it takes no time, and migrating takes seconds."""
    folder = tempfile.mkdtemp(prefix="glee-migrated-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    env = {**os.environ, "GLEE_DATA_DIR": folder}
    subprocess.run([*COMMAND, "migrate", "--verbosity", "0"], env=env, check=True)
    return folder


class Site:
    def __init__(self, folder, command=COMMAND, **env):
        self.folder, self.command, self.port = Path(folder), command, free_port()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {**os.environ, "GLEE_DATA_DIR": str(self.folder / "data"), **env}
        self.log_path = self.folder / f"serve-{self.port}.log"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def _copy_database(self):
        data = Path(self.env["GLEE_DATA_DIR"])
        # An installed copy starts from nothing, as a user's does.
        if self.command == COMMAND and not (data.exists() or self.env.get("DATABASE_URL")):
            shutil.copytree(_migrated_database(), data, ignore=shutil.ignore_patterns("secret*"))

    def start(self, *options):
        self._copy_database()
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *options],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            wait_for(self._is_healthy, 120, "the site")
        except BaseException:
            self.stop()
            raise
        return self

    def stop(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        return self.process.wait(30)

    def _is_healthy(self):
        assert self.process.poll() is None, self.log
        try:
            with urlopen(f"{self.url}/healthz", timeout=30) as answer:
                return answer.status == 200
        except (URLError, OSError):
            return False

    @property
    def log(self):
        return self.log_path.read_text()

    @property
    def admin_password(self):
        return re.search(r"password: (\S+)", self.log)[1]

    def run(self, *arguments, **env):
        """Another command, on the same data."""
        return subprocess.run(
            [*self.command, *arguments],
            env={**self.env, **env},
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=300,
        )

    def python(self, code):
        """What ``code`` prints in Django's shell, where the models are already imported."""
        done = self.run("shell", "--verbosity", "0", "--command", code)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()
