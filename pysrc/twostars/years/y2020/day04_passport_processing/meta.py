from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Passport Processing",
    opening=r"(?:byr|iyr|eyr|hgt|hcl|ecl|pid|cid) ?:",
    shape=Shape(
        "250 to 300 passports, on 650 to 1,000 lines of fields", lines=(600, 1_050), grouped=True
    ),
    size=Size("passports", least=1, real=280, most=5_000),
    way=Approach(
        "patterns",
        "A pattern for each field",
        "O(n)",
        "Sifts the passports by one rule after another.",
    ),
    techniques=("parsing", "strings"),
)
