from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Rucksack Reorganization",
    opening=r"(?=[\s\S]*[a-z])(?=[\s\S]*[A-Z])(?:[a-zA-Z]{2})+(?:\n[a-zA-Z]|$)",
    shape=Shape("300 rucksacks of up to 48 items", lines=(300, 300), width=(40, 56)),
    size=Size("groups of three", least=1, real=100, most=10_000),
    way=Approach("sets", "Intersect sets", "O(n)", "Finds the letter that some sets all hold."),
    techniques=("sets",),
)
