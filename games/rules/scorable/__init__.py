"""Scorable: three to eight parties, with thresholds and vetoes, look for one deal."""
