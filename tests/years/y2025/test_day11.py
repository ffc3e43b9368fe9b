from tests.support import Trial


def every_path(rack, path):
    if path[-1] == "out":
        yield path
    for output in rack[path[-1]]:
        yield from every_path(rack, [*path, output])


TRIAL = Trial(
    part1=lambda rack: len(list(every_path(rack, ["you"]))),
    part2=lambda rack: sum({"dac", "fft"} <= {*path} for path in every_path(rack, ["svr"])),
    sizes=(6, 7, 10, 18),
)
