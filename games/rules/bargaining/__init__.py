"""Bargaining: divide a pot that loses value with every round."""
