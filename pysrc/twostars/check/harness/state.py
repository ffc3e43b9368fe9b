"""A fingerprint of a running script's variables. If one comes round again, so will the script."""

import gc
from contextlib import suppress
from types import BuiltinFunctionType, CodeType, FrameType, ModuleType

_PLAIN = (int, float, complex, str, bytes, bool, type(None))
_FIXED = (type, ModuleType, CodeType, BuiltinFunctionType, FrameType)
_MOST_OBJECTS = 50_000


def fingerprint(frame: FrameType, script: str) -> int | None:
    """None if there is too much to look at. None of the script's own code is run for it."""
    frames = [frame]
    while frames[-1].f_back:
        frames.append(frames[-1].f_back)
    while frames[-1].f_code.co_filename != script:
        frames.pop()
    facts: list[object] = [each.f_lasti for each in frames]
    waiting = [v for each in frames for name, v in each.f_locals.items() if name[:2] != "__"]
    seen = {id(each.f_globals) for each in frames} | {id(frame.f_builtins)}
    while waiting:
        if len(facts) + len(waiting) > _MOST_OBJECTS:
            return None
        item = waiting.pop()
        if type(item) in _PLAIN:
            facts.append(item)
        elif id(item) not in seen and not issubclass(type(item), _FIXED):
            seen.add(id(item))
            if type(item) is dict and "__builtins__" in item:  # a library's globals
                continue
            inside = gc.get_referents(item)
            waiting += inside
            facts.append(len(inside))
            if not inside:
                with suppress(TypeError, ValueError):  # an array of some kind
                    facts.append(memoryview(item).tobytes())
    return hash(tuple(facts))
