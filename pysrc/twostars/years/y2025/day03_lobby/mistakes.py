from twostars.spec import mistake


@mistake(part=1)
def order_ignored(banks: list[str], *, batteries: int) -> int:
    """You get this if the highest digits are put first. Batteries keep their order."""
    return sum(int("".join(sorted(bank, reverse=True)[:batteries])) for bank in banks)


@mistake(part=1)
def last_of_equals(banks: list[str], *, batteries: int) -> int:
    """You get this if the last of several highest digits is taken. That leaves less choice."""
    places = (bank.rindex(max(bank[:-1]), 0, -1) for bank in banks)
    return sum(int(bank[at] + max(bank[at + 1 :])) for bank, at in zip(banks, places))


@mistake(part=2)
def lowest_digits_dropped(banks: list[str], *, batteries: int) -> int:
    """You get this if the lowest digits are dropped wherever they stand. Place matters too."""
    total = 0
    for bank in banks:
        highest = sorted(range(len(bank)), key=bank.__getitem__)[-batteries:]
        total += int("".join(bank[place] for place in sorted(highest)))
    return total
