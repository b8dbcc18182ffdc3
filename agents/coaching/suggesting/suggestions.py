"""The strategist's move for a player, and the words to go with it."""

from dataclasses import dataclass
from typing import Any

from agents.coaching.suggesting.aims import aim_of
from agents.coaching.suggesting.fields import Fields, fields_for
from agents.coaching.suggesting.naming import name_of
from agents.coaching.suggesting.phrase_book import scripted_draft
from agents.llm.guarded_words import Cue
from agents.strategies.strategist.player import Strategist
from games.rules.luck import Luck
from games.rules.protocol import AnyGame

NO_MATCHS_LUCK = Luck(0)
"""Advice follows from the view alone, and so tells nothing of the seed or of an agent's draws."""


@dataclass(frozen=True)
class Suggestion:
    name: str
    fields: Fields
    cue: Cue | None
    """None where the move can carry no words."""


def suggest(game: AnyGame, view: Any, tone: str) -> Suggestion:
    action = Strategist().act(game, view, NO_MATCHS_LUCK)
    name, fields = name_of(game, view, action), fields_for(view, action)
    if "message" not in fields:
        return Suggestion(name, fields, None)
    cue = Cue(aim_of(game, view, action), game.presenter.terms(view, action))
    return Suggestion(name, {**fields, "message": scripted_draft(cue, tone)}, cue)
