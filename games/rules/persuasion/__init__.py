"""Persuasion: a seller who knows the quality talks, and a buyer who does not decides."""
