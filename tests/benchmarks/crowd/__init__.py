"""Live play under load, beside oTree. docs/performance.md has the method."""
