"""Seller-buyer: one item, a secret cost, a secret value and a few proposals each."""
