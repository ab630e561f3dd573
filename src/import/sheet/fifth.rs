//! The names that D&D's sheets share, and the modifier that Pathfinder has too.

/// Each one's short name, which is its modifier's entry, and its full name, which is its check's.
pub const ABILITIES: [(&str, &str); 6] = [
    ("str", "strength"),
    ("dex", "dexterity"),
    ("con", "constitution"),
    ("int", "intelligence"),
    ("wis", "wisdom"),
    ("cha", "charisma"),
];

/// Each one's name, its key in Foundry, and its usual ability.
pub const SKILLS: [(&str, &str, &str); 18] = [
    ("acrobatics", "acr", "dex"),
    ("animal handling", "ani", "wis"),
    ("arcana", "arc", "int"),
    ("athletics", "ath", "str"),
    ("deception", "dec", "cha"),
    ("history", "his", "int"),
    ("insight", "ins", "wis"),
    ("intimidation", "itm", "cha"),
    ("investigation", "inv", "int"),
    ("medicine", "med", "wis"),
    ("nature", "nat", "int"),
    ("perception", "prc", "wis"),
    ("performance", "prf", "cha"),
    ("persuasion", "per", "cha"),
    ("religion", "rel", "int"),
    ("sleight of hand", "slt", "dex"),
    ("stealth", "ste", "dex"),
    ("survival", "sur", "wis"),
];

pub fn modifier(score: i64) -> i64 {
    (score - 10).div_euclid(2)
}
