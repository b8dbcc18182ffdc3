"""The pool of agents, and their turns."""

DISTRIBUTION = "glee-site"
