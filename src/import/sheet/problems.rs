//! Why a file is refused, and what is left out of one that is read.

use crate::engine::notation::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    /// It is small enough, but would take far more memory than any real sheet.
    TooIntricate,
    TooManyEntries,
    Empty,
    NotASheet,
    /// An address or an export's number, in place of the export.
    Link,
    Picture,
    /// An Excel or Word file, or any other ZIP.
    Workbook,
    CutJson,
    BrokenJson {
        line: usize,
        column: usize,
    },
    OtherJson,
    BeyondJson,
    /// What Pathbuilder's server sends for an unknown number.
    FailedExport,
    /// An export lacks this part, on which every bonus depends.
    Missing(&'static str),
    FoundryPathfinder,
    FoundryOtherGame,
    /// A monster, a vehicle or a party.
    NotACharacter,
    BrokenPdf,
    EncryptedPdf,
    /// It has no form fields, as it was printed or scanned.
    FlatPdf,
    /// Its fields are those of another sheet.
    OtherPdf,
    BlankPdf,
}

impl Unreadable {
    /// Whether the file was meant as a sheet, so that no other reader need try it.
    pub(super) fn is_about_a_sheet(&self) -> bool {
        use Unreadable::*;
        matches!(self, BeyondJson | FailedExport | Missing(_) | FoundryPathfinder | FoundryOtherGame | NotACharacter)
            || matches!(self, BrokenPdf | EncryptedPdf | FlatPdf | OtherPdf | BlankPdf)
    }
}

/// Something that the player should know of. Each string is from the file, and short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skipped {
    /// These have no value in the file.
    Blank {
        names: Vec<String>,
    },
    /// These are left out, as they depend on `text`.
    NotUnderstood {
        names: Vec<String>,
        text: String,
    },
    /// An attack is there, without this part of its damage.
    Damage {
        name: String,
        text: String,
    },
    /// It is neither a name and a value, nor a heading.
    Line {
        line: usize,
        text: String,
    },
    /// A row has several cells that could be its value.
    Columns {
        line: usize,
        name: String,
    },
    /// The name is taken by the notation, or has no letters.
    Name {
        name: String,
    },
    Renamed {
        from: String,
        to: String,
    },
    /// A second value for a name. The first is kept.
    Repeated {
        name: String,
        value: String,
    },
    /// A value that does not read. `error` points into `text`, which may be another entry's value.
    Misread {
        name: String,
        text: String,
        error: Error,
    },
    /// These had a bare bonus such as `+5`, and now roll a d20 with it.
    MadeRolls {
        names: Vec<String>,
    },
    /// These skills or saves are numbers with no sign: bonuses that a spreadsheet stripped, or scores to roll under.
    Unsigned {
        names: Vec<String>,
    },
    /// A change that an effect makes is not applied.
    Effect {
        effect: String,
        key: String,
    },
    /// Effects that run out are not applied.
    Temporary {
        effects: Vec<String>,
    },
    /// The file gives these advantage, which their entries leave to the player.
    Advantage {
        names: Vec<String>,
    },
    Disadvantage {
        names: Vec<String>,
    },
    /// Without a class there is no proficiency bonus, so these are left out.
    NoLevel {
        names: Vec<String>,
    },
    /// Weapons in an old Pathbuilder export have no attack bonus.
    OldWeapons {
        names: Vec<String>,
    },
    /// Pathbuilder says that these have larger dice, but not whether the die that it gives is the larger one.
    IncreasedDice {
        names: Vec<String>,
    },
    /// The armour may carry a check penalty, which the file lacks.
    CheckPenalty {
        armour: String,
    },
    /// Untrained Improvisation differs by edition at this level, and follows the remaster.
    Improvisation,
    /// So many more entries or notes had no room.
    More {
        count: usize,
    },
}

impl Skipped {
    pub fn is_lost_line(&self) -> bool {
        matches!(self, Self::Line { .. } | Self::Columns { .. } | Self::Name { .. } | Self::Misread { .. })
    }

    /// Takes in the names of a note that says the same of other entries, or gives that note back.
    pub(super) fn absorb(&mut self, other: Self) -> Option<Self> {
        use Skipped::*;
        const MOST_NAMES: usize = 50;
        match (self, other) {
            (NotUnderstood { text: ours, .. }, NotUnderstood { names, text }) if *ours != text => {
                Some(NotUnderstood { names, text })
            }
            (Blank { names }, Blank { names: more })
            | (NotUnderstood { names, .. }, NotUnderstood { names: more, .. })
            | (MadeRolls { names }, MadeRolls { names: more })
            | (Unsigned { names }, Unsigned { names: more })
            | (Temporary { effects: names }, Temporary { effects: more })
            | (Advantage { names }, Advantage { names: more })
            | (Disadvantage { names }, Disadvantage { names: more })
            | (NoLevel { names }, NoLevel { names: more })
            | (OldWeapons { names }, OldWeapons { names: more })
            | (IncreasedDice { names }, IncreasedDice { names: more }) => {
                for name in more {
                    match names.len() {
                        _ if names.contains(&name) => {}
                        ..MOST_NAMES => names.push(name),
                        MOST_NAMES => names.push("…".to_owned()),
                        _ => {}
                    }
                }
                None
            }
            (ours, other) => (*ours != other).then_some(other),
        }
    }
}
