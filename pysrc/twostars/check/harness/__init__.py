"""Runs a script on one input, in the process or the sandbox that is kept apart for scripts.

This package imports only the standard library, and itself relatively: the page copies its source
into a sandbox that holds no solver. It makes scripts work unchanged. It is not what confines them.
"""
