"""Multi-issue: two parties with private point tables settle several issues at once."""
