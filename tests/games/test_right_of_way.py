import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from games import right_of_way
from games.right_of_way import in_the_background, moving, waiting_elsewhere


@pytest.fixture
def threads(monkeypatch):
    """In a process that has seen a move, where nobody loses the floor or tires of waiting."""
    monkeypatch.setattr(right_of_way._Moves, "clear_at", 1.0)
    monkeypatch.setattr(right_of_way, "_STUCK", 30)
    monkeypatch.setattr(right_of_way, "_MOST_WAITED", 30)
    with ThreadPoolExecutor(2) as pool:
        yield pool


def work(began):
    with in_the_background():
        began.set()


def test_the_next_thread_starts_when_the_first_waits(threads):
    began = threading.Event()
    with in_the_background():
        threads.submit(work, began)
        assert not began.wait(0.05)
        with waiting_elsewhere():
            assert began.wait(20)


def test_a_stuck_thread_loses_the_floor(threads, monkeypatch):
    monkeypatch.setattr(right_of_way, "_STUCK", 0.01)
    began = threading.Event()
    with in_the_background():
        threads.submit(work, began)
        assert began.wait(20)


def test_a_move_goes_first(threads):
    began = threading.Event()
    with moving():
        threads.submit(work, began)
        assert not began.wait(0.05)
    assert began.wait(20)


def test_endless_moves_stop_no_agent(threads, monkeypatch):
    monkeypatch.setattr(right_of_way, "_MOST_WAITED", 0.01)
    began = threading.Event()
    with moving():
        threads.submit(work, began)
        assert began.wait(20)
