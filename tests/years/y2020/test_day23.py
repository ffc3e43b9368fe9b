from tests.support import Trial
from twostars.kernel import U32, Memory
from twostars.years.y2020.day23_crab_cups import circle

ID = "2020/23"
TRIAL = Trial(
    params=lambda rng, part: {"cups": rng.randint(30, 80), "moves": rng.randint(0, 400)}, long=[2]
)


def test_the_next_landmark_stays_just_ahead_of_the_crab():
    cups, labels = 20_000, [4, 1, 5, 2, 3]
    with Memory() as memory:
        successor = circle.circle(memory, labels, cups)
        landmarks, scouts = memory.zeros(U32, 656), memory.zeros(U32, circle.SCOUTS)
        current, ahead = circle.play(successor, landmarks, scouts, labels[0], 0, 0, 10 * cups)
        assert landmarks[ahead] in circle.cups_after(memory, successor, current, cups // 20)
