"""The admin's pages for outside agents, the pool, its calls, providers and budget."""

from agents.admin import entries, outside, pool, providers, spending

__all__ = ["entries", "outside", "pool", "providers", "spending"]
