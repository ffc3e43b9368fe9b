"""The wrist device to the letter, with no code in common with the package."""


def run(text, register_0, most):
    """The instructions run and register 0 at the halt, or None if there is none in so many."""
    (_, bound), *code = map(str.split, text.splitlines())
    code = [(name, *map(int, numbers)) for name, *numbers in code]
    r, ip = [register_0, 0, 0, 0, 0, 0], 0
    for steps in range(most):
        if not 0 <= ip < len(code):
            return steps, r[0]
        r[int(bound)] = ip
        name, a, b, c = code[ip]
        if name.startswith("set"):
            r[c] = r[a] if name == "setr" else a
        elif name.startswith(("gt", "eq")):
            x, y = r[a] if name[2] == "r" else a, r[b] if name[3] == "r" else b
            r[c] = int(x > y if name[0] == "g" else x == y)
        else:
            x, y = r[a], r[b] if name[3] == "r" else b
            r[c] = {"add": x + y, "mul": x * y, "ban": x & y, "bor": x | y}[name[:3]]
        ip = r[int(bound)] + 1
    return None
