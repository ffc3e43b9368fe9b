from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Calorie Counting",
    opening=r"\d+(?:\n\d+)+$",
    shape=Shape(
        "some 2,000 numbers in 250 groups, a few of them over 30,000",
        lines=(1_850, 2_150),
        width=(5, 5),
        test=lambda lines: any(len(line) == 5 and line > "30000" for line in lines),
        near=lambda lines: 4 <= max(map(len, lines)) <= 5,
        grouped=True,
    ),
    size=Size("elves", least=3, real=250, most=10_000),
    way=Approach("sums", "Add up each group", "O(n)", "Keeps the largest of the groups' sums."),
    techniques=("parsing", "heap"),
    parameters=(Parameter("top", "Elves that are counted", {1: 1, 2: 3}, 1, 1_000),),
)
