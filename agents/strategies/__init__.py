"""Strategies in pure Python: a view in, an action out."""
