import pytest

from games.actions.moves import resign
from games.actions.queue import (
    PRESENCE,
    join_queue,
    keep_place,
    leave_queue,
    seat_everyone_waiting,
    step_away,
)
from games.models import Match, Player, RankedPlay, Ticket
from games.rules.registry import GAMES
from tests.support.matches import person

GAME = GAMES["bargaining"]


def players_of(match):
    return {seat.player for seat in match.seats.all()}


@pytest.fixture
def waiting(pool, wait):
    """A player on the queue's page, who waits because no agent is on."""
    Player.objects.update(is_active=False)
    player = person()
    assert join_queue(player, GAME).match is None
    keep_place(player, GAME)
    return player


def test_a_lone_player_gets_an_agent_at_once_on_the_grid_and_the_rated_clock(pool, settings):
    settings.TURN_SECONDS = 77
    match = join_queue(person(), GAME).match
    assert {player.kind for player in players_of(match)} == {"human", "pool"}
    assert match.load_config() in GAME.grid()
    assert match.turn_seconds == 77


def test_two_who_wait_meet(waiting):
    second = person()
    assert players_of(join_queue(second, GAME).match) == {waiting, second}


def test_joining_again_keeps_one_place(waiting, wait):
    since = Ticket.objects.get().waiting_since
    wait(1)
    assert join_queue(waiting, GAME).waiting_since == since
    assert not Match.objects.exists()


@pytest.mark.parametrize("leave", [leave_queue, step_away, None])
def test_someone_who_left_or_went_silent_is_never_seated(waiting, wait, leave):
    if leave:
        leave(waiting, GAME)
    else:
        wait(PRESENCE.seconds)
    Player.objects.update(is_active=True)
    seat_everyone_waiting()
    assert join_queue(person(), GAME).match
    assert not waiting.seats.exists()


def test_a_player_who_may_return_is_waited_for_but_not_long(
    pool, wait, django_capture_on_commit_callbacks
):
    first, second = person(), person()
    match = join_queue(first, GAME).match
    with django_capture_on_commit_callbacks(execute=True):
        resign(match.seats.exclude(player=first).get())
    assert join_queue(second, GAME).match is None
    wait(RankedPlay().person_wait_seconds)
    keep_place(second, GAME)
    seat_everyone_waiting()
    assert second.seats.count() == 1
