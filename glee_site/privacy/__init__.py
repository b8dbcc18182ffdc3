"""A person’s own data: to download, and to erase."""
