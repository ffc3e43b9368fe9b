from tests.support import Trial
from twostars.years.y2016.day19_an_elephant_named_joseph import approaches, solution

TRIAL = Trial(sizes=[2, 7, 25, 60, 700])


def test_every_small_circle_as_it_is_played():
    for elves in range(1, 250):
        for across, formula in ((False, solution.part1), (True, solution.part2)):
            circle = list(range(1, elves + 1))
            while len(circle) > 1:
                del circle[len(circle) // 2 if across else 1]
                circle.append(circle.pop(0))
            assert circle == [formula(elves)] == [approaches.two_queues(elves, across)]
            assert circle == [approaches.one_list(elves, across)]
