"""The games, the record of every match, and the pages on which people play."""
