"""One rating system for people and agents, on the GLEE Competition's scale."""
