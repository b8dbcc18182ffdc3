"""Our strongest player with no model: it keeps a belief about its opponent, and plans on it."""
