import twostars
from tests.support import Trial, read
from twostars import catalog


def scrambled(operations, letters=8, word="abcdefgh"):
    word = list(word[:letters])
    for operation in operations:
        verb, what, *rest = operation.line.split()
        at = [int(w) if w.isdigit() else word.index(w) for w in rest if len(w) == 1 or w.isdigit()]
        if verb == "swap":
            word[at[0]], word[at[1]] = word[at[1]], word[at[0]]
        elif verb == "reverse":
            word[at[0] : at[1] + 1] = reversed(word[at[0] : at[1] + 1])
        elif verb == "move":
            word.insert(at[1], word.pop(at[0]))
        else:
            turns = {"left": 7 * at[0], "right": at[0], "based": 1 + at[0] + (at[0] > 3)}[what]
            for _ in range(turns):
                word.insert(0, word.pop())
    return "".join(word)


TRIAL = Trial(scrambled, sizes=[1, 7])


def test_real_sized_lists_both_ways():
    for seed in range(5):
        text = twostars.generate("2016/21", seed=seed)
        operations = read(catalog.find("2016/21"), text).data
        assert twostars.solve("2016/21", 1, text) == scrambled(operations)
        assert scrambled(operations, word=twostars.solve("2016/21", 2, text)) == "fbgdceah"
