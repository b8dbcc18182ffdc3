"""Every turn of a pool agent is one of these tasks."""

from celery import shared_task

from agents.leases import leased
from agents.llm.turn import act_by_model
from agents.turns import act_by_script, owing_seat, uses_model


@shared_task
def scripted_turn(seat_id: int) -> None:
    if seat := owing_seat(seat_id):
        act_by_script(seat)


@shared_task
def model_turn(seat_id: int) -> None:
    # A nudge that comes while the lease is held is dropped, so look again after letting go.
    while (seat := owing_seat(seat_id)) and uses_model(seat):
        with leased(seat_id) as taken:
            if not taken:
                return
            if (seat := owing_seat(seat_id)) and uses_model(seat):
                act_by_model(seat)
