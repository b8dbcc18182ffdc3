"""Resource exchange: two traders swap goods, and every unit counts the same."""
