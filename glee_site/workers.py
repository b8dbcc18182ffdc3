"""Celery workers that run as threads of this process, one for each queue."""

import socket
import threading
from collections.abc import Mapping

from agents.queues import BATCH
from glee_site.celery import make_app

_START_SECONDS = 30


def start_workers(threads_by_queue: Mapping[str, int]) -> None:
    """Returns once every worker is consuming."""
    for queue, threads in threads_by_queue.items():
        ready = threading.Event()
        # An app each, since Celery keeps the choice of queues on the app.
        app = make_app(polling_interval=0.2 if queue == BATCH else 0.01)
        worker = app.WorkController(
            hostname=f"{queue}@{socket.gethostname()}",
            queues=[queue],
            pool_cls="threads",
            concurrency=threads,
            prefetch_multiplier=0,
            # Celery's event loop is one per process, so several workers cannot share it.
            use_eventloop=False,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
            ready_callback=lambda consumer, ready=ready: ready.set(),
        )
        threading.Thread(target=worker.start, name=f"celery-{queue}", daemon=True).start()
        if not ready.wait(_START_SECONDS):
            raise TimeoutError(f"The worker for the queue '{queue}' did not start.")
