"""The strategist as a pool agent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from agents.strategies.baselines import BASELINES
from agents.strategies.persuading import PITCHES, WARNINGS
from agents.strategies.phrases import in_turn
from agents.strategies.strategist import haggling, persuading
from agents.strategies.strategist.stance import Evidence, Stance
from games.rules.luck import Luck
from games.rules.persuasion.values import PersuasionAction, PersuasionView
from games.rules.protocol import AnyGame
from games.rules.values import Action

Way = Callable[[Any, Any, Luck, Stance], Action]


def _persuade(game: AnyGame, view: PersuasionView, luck: Luck, stance: Stance) -> Action:
    yes = (persuading.recommends if view.is_seller else persuading.buys)(view, stance)
    if view.is_seller and view.seller_message_type == "text":
        return PersuasionAction(message=in_turn(PITCHES if yes else WARNINGS, luck, view.round))
    return PersuasionAction(decision="yes" if yes else "no")


def _haggle_over(stakes: Callable[[Any], haggling.Stakes]) -> Way:
    return lambda game, view, luck, stance: haggling.haggle(game, view, stakes(view), stance)


_WAYS: Mapping[str, Way] = {
    "bargaining": _haggle_over(haggling.bargaining_stakes),
    "negotiation": _haggle_over(haggling.negotiation_stakes),
    "persuasion": _persuade,
}


@dataclass(frozen=True)
class Strategist:
    skill: float = 1.0

    def act(self, game: AnyGame, view: Any, luck: Luck, evidence: Evidence | None = None) -> Action:
        if way := _WAYS.get(game.name):
            return way(game, view, luck, Stance(self.skill, evidence or Evidence()))
        return BASELINES["fair"].act(game, view, luck)

    def answer(self, game: AnyGame, view: Any, heard: str, luck: Luck, count: int) -> str:
        return BASELINES["fair"].answer(game, view, heard, luck, count)
