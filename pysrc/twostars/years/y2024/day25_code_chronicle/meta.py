from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Code Chronicle",
    opening=r"(?:#{5}|\.{5})(?:\n[#.]{5}){6}(?:\n|$)",
    shape=Shape("500 drawings of 5 × 7", lines=(3_400, 3_600), width=(5, 5)),
    size=Size("locks and keys", least=2, real=500, most=10_000),
    way=Approach(
        "sets-of-keys",
        "All keys at once",
        "O(locks × keys / 64)",
        "Keeps the keys that pass each pin as the bits of an integer, and intersects five.",
    ),
    techniques=("bit tricks", "counting"),
    parts=(1,),
)
