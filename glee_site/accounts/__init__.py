"""Guests, accounts and groups."""
