"""The loop that keeps time: it ends overdue turns, seats the queue, and lets listeners catch up."""

import logging
import threading
import time

from django.db import close_old_connections

from games.actions.clocks import beat, end_overdue_turns
from games.actions.queue import seat_everyone_waiting
from games.signals import swept

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.5


def sweep(*, starting: bool = False) -> None:
    resumed = beat(starting=starting)
    end_overdue_turns()
    seat_everyone_waiting()
    swept.send_robust(None, resumed=resumed)


def start_sweeper() -> None:
    """The first sweep is over when this returns, so no page shows a clock from before an outage."""
    sweep(starting=True)
    threading.Thread(target=_sweep_forever, name="sweeper", daemon=True).start()


def _sweep_forever() -> None:
    while True:
        time.sleep(INTERVAL_SECONDS)
        try:
            sweep()
        except Exception:
            logger.exception("A sweep failed; the next one tries again.")
        finally:
            close_old_connections()
