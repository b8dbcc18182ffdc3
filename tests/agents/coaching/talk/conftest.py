import pytest

from agents.llm import consulting
from agents.llm.provider import load_litellm
from agents.pool import install_pool
from tests.support.model_server import MODEL, ModelServer


@pytest.fixture
def server(pool, settings, monkeypatch):
    load_litellm()
    monkeypatch.setattr(consulting, "pause", lambda seconds: None)
    with ModelServer() as running:
        settings.MODEL, settings.MODEL_API_BASE = MODEL, running.url
        install_pool()
        running.script("What is your limit?")
        yield running
