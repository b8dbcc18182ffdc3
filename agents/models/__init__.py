from agents.models.entries import PromptEntry
from agents.models.outside import OutsideAgent
from agents.models.pool import Lease, PoolAgent
from agents.models.providers import Provider
from agents.models.spending import Budget, ModelCall, ModelPrice, Tally

__all__ = [
    "Budget",
    "Lease",
    "ModelCall",
    "ModelPrice",
    "OutsideAgent",
    "PoolAgent",
    "PromptEntry",
    "Provider",
    "Tally",
]
