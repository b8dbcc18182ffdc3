"""The luck behind an agent's own choices, which tells it nothing about the match's draws."""

from games.rules.luck import Luck
from games.rules.roles import Role


def luck_of(seed: int, role: Role) -> Luck:
    return Luck(int(Luck(seed).share("agent", role) * 2**53))
