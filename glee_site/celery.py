"""Celery's configuration: Redis if there is one, else a broker inside this process."""

from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import close_old_connections


def make_app(polling_interval: float = 0.01) -> Celery:
    made = Celery("glee_site", set_as_current=False, fixups=[])
    made.conf.update(
        broker_url=settings.REDIS_URL or "memory://localhost/",
        broker_transport_options=(
            {} if settings.REDIS_URL else {"polling_interval": polling_interval}
        ),
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        # A message is only a nudge, which the sweeper repeats: never block a move on one.
        task_publish_retry=False,
        task_ignore_result=True,
        task_default_queue="batch",
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_timer_precision=0.05,
        worker_cancel_long_running_tasks_on_connection_loss=False,
    )
    return made


app = make_app()
app.set_default()


@signals.task_postrun.connect
def _release_connection(**kwargs: Any) -> None:
    close_old_connections()
