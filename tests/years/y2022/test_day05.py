import twostars
from tests.support import Trial, read
from twostars import catalog


def crane(plan, lifts):
    stacks = [list(stack) for stack in plan.stacks]
    for crates, source, target in plan.moves:
        for count in lifts(crates):
            held = [stacks[source - 1].pop() for _ in range(count)]
            while held:
                stacks[target - 1].append(held.pop())
    return "".join(stack[-1] for stack in stacks)


TRIAL = Trial(
    part1=lambda plan: crane(plan, lambda crates: [1] * crates),
    part2=lambda plan: crane(plan, lambda crates: [crates]),
)


def test_a_text_stripped_as_a_whole_or_at_each_line_end_reads_the_same():
    puzzle = catalog.find("2022/5")
    for seed in range(30):
        text = twostars.generate(puzzle.id, size=3, seed=seed)
        for form in (text.strip(), "\n".join(map(str.rstrip, text.splitlines()))):
            assert read(puzzle, form).data == read(puzzle, text).data
