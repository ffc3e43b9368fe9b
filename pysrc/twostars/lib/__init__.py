"""Algorithms that puzzles share. docs/adding-a-puzzle.md has the index."""
