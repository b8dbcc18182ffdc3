"""Seats are named ``player_1``, ``player_2`` and so on, in every game."""

Role = str

PLAYER_1: Role = "player_1"
PLAYER_2: Role = "player_2"


def numbered(count: int) -> tuple[Role, ...]:
    return tuple(f"player_{number}" for number in range(1, count + 1))


def other(role: Role) -> Role:
    """The counterpart in a game of two."""
    return PLAYER_2 if role == PLAYER_1 else PLAYER_1
