"""Negotiation: a seller and a buyer name prices in turn."""
