"""What the generators of inputs share."""
