"""The site's own scenarios, beside those that ship with a game."""

from collections.abc import Mapping
from typing import Any

from games.models import Scenario
from games.rules.protocol import AnyGame
from games.rules.scenarios import OnScenarios
from games.rules.text import UNSTORABLE


def scenario_choices(game: AnyGame) -> list[tuple[str, str]]:
    assert isinstance(game, OnScenarios)
    stored = Scenario.objects.filter(game=game.name, is_active=True).values_list("slug", "title")
    return [*((slug, each.title) for slug, each in game.shipped().items()), *stored]


def with_stored_scenario(game: AnyGame, chosen: Mapping[str, Any]) -> Mapping[str, Any]:
    """``chosen``, with the slug of one of the site's scenarios replaced by its latest version."""
    slug = chosen.get("scenario")
    if not isinstance(game, OnScenarios) or not isinstance(slug, str) or UNSTORABLE.search(slug):
        return chosen
    stored = Scenario.objects.filter(game=game.name, slug=slug, is_active=True).first()
    if stored is None:
        return chosen
    return {**chosen, "scenario": game.scenario_type.model_validate_json(stored.latest().document)}
