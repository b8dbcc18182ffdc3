"""The only code that writes players, matches, seats, moves and tickets."""
