"""A scripted disputant that answers interests, rights and power in kind."""
