import pytest

from agents.llm import turn
from agents.llm.provider import load_litellm
from agents.pool import install_pool
from tests.support.model_server import MODEL, ModelServer


@pytest.fixture
def server(pool, settings):
    """The site's model, with the ``llm`` agent in the pool."""
    load_litellm()
    with ModelServer() as running:
        settings.MODEL, settings.MODEL_API_BASE = MODEL, running.url
        install_pool()
        yield running


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The back-offs that a turn asked for, which are noted and not waited out."""
    asked = []
    monkeypatch.setattr(turn, "pause", asked.append)
    return asked
