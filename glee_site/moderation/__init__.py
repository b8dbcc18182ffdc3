"""Reports of messages, and bans."""
