"""Keeps a fork from falling in the middle of a late import.

The child would inherit the module's lock without the thread that holds it, and wait for ever.
"""

import os
from _thread import RLock  # `threading` would lengthen the page's start

_lock = RLock()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def importing() -> RLock:
    """Hold this for an import, or other set-up under a lock, that happens during a call."""
    return _lock
