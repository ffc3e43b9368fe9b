import twostars
from tests.support import Trial
from twostars.years.y2017.day09_stream_processing.generate import shrinks


def scan(tokens):
    stream, score, depth, count = iter("".join(tokens)), 0, 0, 0
    for character in stream:
        if character == "<":
            while (inside := next(stream)) != ">":
                if inside == "!":
                    next(stream)
                else:
                    count += 1
        elif character == "}":
            score += depth
        depth += {"{": 1, "}": -1}.get(character, 0)
    return score, count


TRIAL = Trial(lambda tokens: scan(tokens)[0], lambda tokens: scan(tokens)[1])


def test_shrinking_gives_shorter_valid_streams():
    text = twostars.generate("2017/9", size=12)
    smaller = list(shrinks(text))
    assert smaller and all(len(s) < len(text) and twostars.solve("2017/9", 1, s) for s in smaller)
