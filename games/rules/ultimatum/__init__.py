"""Ultimatum: one player holds a pot, and keeps none of it unless the other agrees."""
