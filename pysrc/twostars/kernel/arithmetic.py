"""Python's integer operators on 64-bit values: the same result, or an error.

Every value comes with the span that it is known to lie in, and a check is emitted only where the
spans leave room for it to fail. Operands are on the stack, and the result is left there.
"""

from twostars.kernel.binary import I64, VOID, Token

Span = tuple[int, int]  # the least and the greatest value
Failure = tuple[type[Exception], str]
MIN, MAX = -(2**63), 2**63 - 1
ANY: Span = (MIN, MAX)


def fits(span: Span, within: Span = ANY) -> bool:
    return within[0] <= span[0] and span[1] <= within[1]


def union(a: Span, b: Span) -> Span:
    return min(a[0], b[0]), max(a[1], b[1])


def wrapped(number: int) -> int:
    """The signed number that has the same lowest 64 bits."""
    return (number - MIN) % 2**64 + MIN


def _clamped(span: Span) -> Span:
    return min(MAX, max(MIN, span[0])), max(MIN, min(MAX, span[1]))


def _power_of_two(span: Span) -> bool:
    return span[0] == span[1] > 0 and span[0].bit_count() == 1


class Arithmetic:
    """The code of one function, as it is being written."""

    def __init__(self, name: str, faults: dict[Failure, int]):
        self.name = name
        self.faults = faults  # of the whole module, numbered from 1
        self.tokens: list[Token] = []
        self.locals: list[bytes] = []  # the type of each so far, parameters first
        self.line = 0

    def emit(self, *tokens: Token) -> None:
        self.tokens += tokens

    def slot(self) -> int:
        self.locals.append(I64)
        return len(self.locals) - 1

    def stash(self) -> int:
        """Move the top of the stack into a new local."""
        slot = self.slot()
        self.emit("set", slot)
        return slot

    def fail(self, error: type[Exception], message: str) -> None:
        """Stop with the fault's number in the status, for the caller to raise."""
        number = self.faults.setdefault((error, message), len(self.faults) + 1)
        self.emit("i32.const", number, "global.set", 0, "unreachable")

    def fail_if(self, error: type[Exception], *condition: Token) -> None:
        self.emit(*condition, "if", VOID)
        self.fail(error, f"in the kernel {self.name}(), at line {self.line}")
        self.emit("end")

    def add(self, a: Span, b: Span) -> Span:
        return self._sum("add", "lt_s", (a[0] + b[0], a[1] + b[1]), b)

    def subtract(self, a: Span, b: Span) -> Span:
        return self._sum("sub", "gt_s", (a[0] - b[1], a[1] - b[0]), b)

    def _sum(self, op: str, backwards: str, span: Span, b: Span) -> Span:
        """A result has wrapped if it moved from x the other way than y's sign says."""
        if fits(span):
            self.emit(op)
            return span
        y, x, result = self.stash(), self.stash(), self.slot()
        self.emit("get", x, "get", y, op, "tee", result, "get", x, backwards)
        if b[0] < 0:
            self.emit("get", y, "const", 0, "lt_s", "i32.ne")
        self.fail_if(OverflowError)
        self.emit("get", result)
        return _clamped(span)

    def multiply(self, a: Span, b: Span) -> Span:
        corners = [i * j for i in a for j in b]
        span = min(corners), max(corners)
        if not fits(span):
            y, x = self.stash(), self.stash()
            # Two factors of 32 bits cannot overflow. For wider ones, division must undo it.
            self.emit("get", x, "const", 2**31, "add", "get", y, "const", 2**31, "add", "or")
            self.emit("const", 2**32, "ge_u", "if", VOID, "get", y, "eqz", "i32.eqz", "if", VOID)
            self._refuse_negating_min(x, y)
            self.fail_if(
                OverflowError, "get", x, "get", y, "mul", "get", y, "div_s", "get", x, "ne"
            )
            self.emit("end", "end", "get", x, "get", y)
        self.emit("mul")
        return _clamped(span)

    def divide(self, a: Span, b: Span) -> Span:
        if _power_of_two(b):
            self.emit("drop", "const", b[0].bit_length() - 1, "shr_s")
        elif a[0] >= 0 and b[0] > 0:
            self.emit("div_u")
        else:
            (x, y), quotient = self._dividend_and_divisor(), self.slot()
            self._refuse_negating_min(x, y)
            # WebAssembly rounds towards zero: one less, if inexact and the signs differ.
            self.emit("get", x, "get", y, "div_s", "tee", quotient)
            self.emit("get", quotient, "get", y, "mul", "get", x, "ne")
            self.emit("get", x, "get", y, "xor", "const", 0, "lt_s", "i32.and", "extend_u", "sub")
        return (min(0, a[0] // b[0]), max(0, a[1] // b[0])) if b[0] > 0 else ANY

    def modulo(self, a: Span, b: Span) -> Span:
        if _power_of_two(b):
            self.emit("drop", "const", b[0] - 1, "and")
        elif a[0] >= 0 and b[0] > 0:
            self.emit("rem_u")
        else:
            (x, y), rest = self._dividend_and_divisor(), self.slot()
            # The remainder takes the divisor's sign: add the divisor if it has the other one.
            self.emit("get", x, "get", y, "rem_s", "tee", rest, "get", y, "const", 0)
            self.emit("get", rest, "const", 0, "ne", "get", rest, "get", y, "xor")
            self.emit("const", 0, "lt_s", "i32.and", "select", "add")
        return min(0, b[0] + 1), max(0, b[1] - 1)

    def _dividend_and_divisor(self) -> tuple[int, int]:
        y, x = self.stash(), self.stash()
        self.fail_if(ZeroDivisionError, "get", y, "eqz")
        return x, y

    def _refuse_negating_min(self, x: int, y: int) -> None:
        self.emit("get", y, "const", -1, "eq", "get", x, "const", MIN, "eq", "i32.and")
        self.fail_if(OverflowError)

    def shift_left(self, a: Span, b: Span) -> Span:
        if fits(b, (0, 63)) and fits(span := (min(0, a[0] << b[1]), max(0, a[1] << b[1]))):
            self.emit("shl")
            return span
        y, x, result = self._shift_count(), self.stash(), self.slot()
        self.emit("get", x, "get", y, "shl", "tee", result, "get", y, "shr_s", "get", x, "ne")
        self.emit("get", y, "const", 63, "gt_s", "get", x, "const", 0, "ne", "i32.and", "i32.or")
        self.fail_if(OverflowError)
        self.emit("get", result)
        return (0, MAX) if a[0] >= 0 else ANY

    def shift_out(self, b: Span) -> None:
        """Shift left, and let go of the bits that pass 64."""
        if fits(b, (0, 63)):
            self.emit("shl")
        else:
            y = self._shift_count()
            self.emit("get", y, "shl", "const", 0, "get", y, "const", 64, "lt_s", "select")

    def rotate(self, count: Span, bits: int) -> Span:
        mask = (1 << bits) - 1
        self.emit("const", bits)
        self.modulo(count, (bits, bits))
        y = self.stash()
        if bits == 32:
            self.emit("i32.wrap", "get", y, "i32.wrap", "i32.rotl", "extend_u")
        else:
            x = self.slot()
            self.emit("const", mask, "and", "tee", x, "get", y, "shl", "const", mask, "and")
            self.emit("get", x, "const", bits, "get", y, "sub", "shr_s", "or")
        return 0, mask

    def shift_right(self, a: Span, b: Span) -> Span:
        if not fits(b, (0, 63)):  # WebAssembly takes the count modulo 64
            y = self._shift_count()
            self.emit("get", y, "const", 63, "get", y, "const", 63, "lt_s", "select")
        self.emit("shr_s")
        least = max(0, min(63, b[0]))
        return min(0, a[0] >> least), max(0, a[1] >> least)

    def _shift_count(self) -> int:
        count = self.stash()
        self.fail_if(ValueError, "get", count, "const", 0, "lt_s")
        return count

    def bit_and(self, a: Span, b: Span) -> Span:
        self.emit("and")
        masks = [high for low, high in (a, b) if low >= 0]
        return (0, min(masks)) if masks else ANY

    def bit_or(self, a: Span, b: Span, op: str = "or") -> Span:
        self.emit(op)
        return (0, (1 << max(a[1], b[1]).bit_length()) - 1) if min(a[0], b[0]) >= 0 else ANY

    def bit_xor(self, a: Span, b: Span) -> Span:
        return self.bit_or(a, b, "xor")

    def minimum(self, a: Span, b: Span) -> Span:
        self._choose("lt_s")
        return min(a[0], b[0]), min(a[1], b[1])

    def maximum(self, a: Span, b: Span) -> Span:
        self._choose("gt_s")
        return max(a[0], b[0]), max(a[1], b[1])

    def _choose(self, better: str) -> None:
        y, x = self.stash(), self.stash()
        self.emit("get", x, "get", y, "get", x, "get", y, better, "select")

    def absolute(self, a: Span) -> Span:
        if a[0] == MIN:
            x = self.stash()
            self.fail_if(OverflowError, "get", x, "const", MIN, "eq")
            self.emit("get", x)
        self._magnitude()
        return _clamped((0, max(-a[0], a[1])))

    def bit_count(self, _: Span) -> Span:
        self._magnitude()
        self.emit("popcnt")
        return 0, 64

    def bit_length(self, _: Span) -> Span:
        self._magnitude()
        self.emit("clz")
        zeros = self.stash()
        self.emit("const", 64, "get", zeros, "sub")
        return 0, 64

    def _magnitude(self) -> None:
        """The absolute value, read as unsigned."""
        x = self.stash()
        self.emit("const", 0, "get", x, "sub", "get", x, "get", x, "const", 0, "lt_s", "select")
