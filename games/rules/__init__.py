"""The rules of every game: pure Python, with no clock, database or global randomness."""
