"""What studies and classes share: an owner, and the terms of the matches that they host."""
