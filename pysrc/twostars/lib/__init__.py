"""What two or more puzzles share."""
