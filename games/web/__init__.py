"""The pages and sockets on which people play."""
