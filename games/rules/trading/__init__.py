"""What the three NegotiationArena games share: trades proposed in turn."""
