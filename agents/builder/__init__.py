"""The pages on which a builder keeps their agents, and sees where they lose."""
