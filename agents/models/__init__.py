from agents.models.pool import Lease, PoolAgent

__all__ = ["Lease", "PoolAgent"]
