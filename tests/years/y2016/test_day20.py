from tests.support import Trial


def free(blocked, highest):
    def is_free(address):
        return address <= highest and not any(low <= address <= high for low, high in blocked)

    for address in sorted({0, *(high + 1 for _, high in blocked)}):
        while is_free(address):
            yield address
            address += 1


TRIAL = Trial(
    lambda blocked, highest: next(free(blocked, highest)),
    lambda blocked, highest: len(list(free(blocked, highest))),
)
