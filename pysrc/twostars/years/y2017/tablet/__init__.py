"""The assembly language of 2017's days 18 and 23.

`programs` reads it and `machine` runs it, leaping over the `loops` that it knows by their shape.
"""
