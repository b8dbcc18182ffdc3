"""What a game needs for a mediator's deal to bind."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from games.rules.errors import IllegalMove
from games.rules.roles import Role
from games.rules.scored.scenario import Deal
from games.rules.values import State


class Mediable(ABC):
    """A deal that all said yes to is played as moves marked ``mediated``.

    ``parse`` never gives that mark, so no seat can send one. Such moves may come out of turn, and
    after an agreement, which they then replace.
    """

    @abstractmethod
    def signed(self, state: Any) -> Deal | None:
        """The deal that stands, if there is one."""

    @abstractmethod
    def mediated_moves(self, state: Any, deal: Deal) -> Sequence[tuple[Role, Mapping[str, object]]]:
        """The moves that make ``deal`` the result, as the API would spell them."""

    @abstractmethod
    def read_mediated(self, state: Any, role: Role, raw: Mapping[str, object]) -> Any: ...

    def parse_mediated(self, state: State, role: Role, raw: Mapping[str, object]) -> Any:
        if state.ending not in (None, "agreement"):
            raise IllegalMove("A mediator cannot reopen a match that ended with no deal.")
        return self.read_mediated(state, role, raw)
