"""The admin's pages for the pool, its calls and its budget."""

from agents.admin import pool, spending

__all__ = ["pool", "spending"]
