"""The admin's pages for outside agents, the pool, its calls and its budget."""

from agents.admin import outside, pool, spending

__all__ = ["outside", "pool", "spending"]
