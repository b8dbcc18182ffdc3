"""The agent API: the GLEE Competition's protocol, and our additions to it."""
