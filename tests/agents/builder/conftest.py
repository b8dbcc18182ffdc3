import pytest

from agents.registration import register_agent
from tests.support.matches import person


@pytest.fixture
def owner(pool, client):
    user = person().user
    client.force_login(user)
    return user


@pytest.fixture
def bot(owner):
    return register_agent(owner, "Haggler")[0]
