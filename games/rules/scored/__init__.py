"""What the games of scored issues share."""
