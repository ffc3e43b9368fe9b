"""The wrist device of 2018's days 16, 19 and 21.

`instructions` is the instruction set and `programs` adds jumps. `machine` runs a program: it
leaps over the `loops` that it recognises by their `patterns`, and leaves other long stretches to
the kernel in `compiled`. `listing` draws a program for a step-through.
"""
