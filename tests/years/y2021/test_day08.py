from tests.support import Trial
from twostars.years.y2021.day08_seven_segment_search.approaches import reading

TRIAL = Trial(
    part1=lambda displays: sum(digit in "1478" for d in displays for digit in str(reading(d))),
    sizes=(1, 2, 3),
)
