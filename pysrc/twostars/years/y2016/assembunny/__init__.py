"""The assembunny machine that three days share."""
