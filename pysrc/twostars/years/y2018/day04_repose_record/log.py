"""Puts the records in order, and checks that every nap lies within one midnight hour."""

from twostars.text import Text

Nap = tuple[str, int, int]  # the date, the first minute asleep, the first minute awake
Shift = tuple[str, int, list[Nap]]  # when it began, the guard, the naps

RECORD = (
    r"\[? ?(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]) (?:[01]\d|2[0-3]):[0-5]\d) ?\]? ?"
    r"(?:(falls asleep)|wakes up|guard ?#? ?(\d+) begins shift)\.?"
)


def read_shifts(text: Text) -> list[Shift]:
    """The shifts in order of time. In one minute, waking comes first and falling asleep last."""
    records = text.records(RECORD, "a record such as “[1518-04-09 00:17] falls asleep”")
    keys = ["".join(record) for record in records]
    shifts: list[Shift] = []
    fell: int | None = None  # the record of a nap that has not ended
    for index in sorted(range(len(keys)), key=keys.__getitem__):
        time, falls, guard = records[index]
        if fell is not None:
            since = records[fell][0]
            if falls or guard or time[:13] != since[:13]:
                break
            shifts[-1][2].append((time[:10], int(since[14:]), int(time[14:])))
            fell = None
        elif guard:
            if shifts and shifts[-1][0] == time:
                raise text.error(index, f"Another shift also begins at {time}.")
            shifts.append((time, int(guard), []))
        elif not falls:
            raise text.error(index, f"Nobody is asleep at {time}. Is a record missing?")
        elif not shifts:
            raise text.error(index, f"No guard is on duty yet at {time}. Is a record missing?")
        elif time[11:13] != "00":
            raise text.expected(index, "a nap in the midnight hour, 00:00 to 00:59")
        else:
            fell = index
    if fell is not None:
        raise text.error(
            fell,
            "The next record in time does not wake this guard within the midnight hour. "
            "Is a record missing, or there twice?",
        )
    return shifts
