"""Going back to a turn of a finished match, to try another move."""
