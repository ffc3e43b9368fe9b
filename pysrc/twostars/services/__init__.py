"""What the front ends do with a puzzle: detecting, solving, watching and racing."""
