//! The proof file: one session, with all that is needed to check it.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::seal::FORMAT;
use super::{Content, Hash, Secret};
use crate::engine::games::limits;
use crate::text_file;

/// Every body holds a hash in 64 digits, and the most dice that a roll may draw take 1.8 MB.
const BODY_BYTES: RangeInclusive<usize> = 64..=2 << 20;
/// No game can be written in fewer bytes.
const GAME_BYTES: RangeInclusive<usize> = 48..=limits::FILE_BYTES;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Commitment {
    pub commitment: Hash,
    pub secret: Option<Secret>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Header {
    pub seal: Hash,
    pub head: Hash,
    pub open: Commitment,
    pub hidden: Commitment,
}

#[derive(Debug)]
pub struct Proof {
    pub header: Header,
    pub entries: Vec<Content>,
    /// The file of each added game that a shown roll used.
    pub games: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProofError {
    Empty,
    Zipped,
    NotText,
    NotJson {
        line: usize,
    },
    Truncated,
    /// JSON, but not a proof.
    Foreign,
    OtherFormat(String),
    Malformed(String),
}

/// An entry is checked as it is read, so that a file of empty ones is refused before it fills the memory.
#[derive(Deserialize)]
#[serde(try_from = "Fields")]
struct Entry(Content);

#[derive(Deserialize)]
struct Fields {
    body: Option<String>,
    who: Option<String>,
    digest: Option<Hash>,
}

impl TryFrom<Fields> for Entry {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        match fields {
            Fields { body: Some(body), .. } if !BODY_BYTES.contains(&body.len()) => {
                Err("a `body` must be from 64 bytes to 2 MB long")
            }
            Fields { body: Some(body), who, digest: None } => Ok(Self(Content::Shown { body, who })),
            Fields { body: None, who: None, digest: Some(digest) } => Ok(Self(Content::Withheld { digest })),
            _ => Err("an entry needs either `body` or `digest`"),
        }
    }
}

/// It is checked as it is read, for the same reason.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct GameFile(String);

impl TryFrom<String> for GameFile {
    type Error = &'static str;

    fn try_from(source: String) -> Result<Self, Self::Error> {
        if GAME_BYTES.contains(&source.len()) {
            Ok(Self(source))
        } else {
            Err("a game's file is too short or too long")
        }
    }
}

impl Proof {
    /// The largest file that is read.
    pub const MOST_BYTES: u64 = 2 << 30;

    /// What stands before and after the proof within a session's report.
    pub const TAGS: [&str; 2] = [r#"<script type="application/json" id="proof">"#, "</script>"];

    /// Reads a proof, or the proof within a report.
    pub fn read(bytes: &[u8]) -> Result<Self, ProofError> {
        #[derive(Deserialize)]
        struct Format {
            format: String,
        }
        #[derive(Deserialize)]
        struct Entries {
            entries: Vec<Entry>,
            #[serde(default)]
            games: Vec<GameFile>,
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return Err(ProofError::Zipped);
        }
        let text = text_file::decode(bytes);
        // A download that was cut short may stop within a character.
        let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
        if text.trim().is_empty() {
            return Err(ProofError::Empty);
        }
        let text = Self::within_report(text).unwrap_or(text);
        let Format { format } = serde_json::from_str(text).map_err(|error| match error.classify() {
            serde_json::error::Category::Eof => ProofError::Truncated,
            serde_json::error::Category::Data => ProofError::Foreign,
            _ if text.contains(char::REPLACEMENT_CHARACTER) => ProofError::NotText,
            _ => ProofError::NotJson { line: error.line() },
        })?;
        if format != FORMAT {
            return Err(ProofError::OtherFormat(format));
        }
        let malformed = |error: serde_json::Error| ProofError::Malformed(error.to_string());
        let Entries { entries, games } = serde_json::from_str(text).map_err(malformed)?;
        let entries = entries.into_iter().map(|Entry(content)| content).collect();
        let games = games.into_iter().map(|GameFile(source)| source).collect();
        Ok(Self { header: serde_json::from_str(text).map_err(malformed)?, entries, games })
    }

    fn within_report(text: &str) -> Option<&str> {
        let [open, close] = Self::TAGS;
        let (_, rest) = text.trim_start().strip_prefix('<')?.split_once(open)?;
        rest.split(close).next()
    }
}

/// Writes a proof one entry at a time, each on its own line.
pub struct ProofWriter<W> {
    out: W,
    separator: &'static str,
    games: BTreeSet<String>,
}

impl<W: Write> ProofWriter<W> {
    pub fn new(mut out: W, header: &Header) -> io::Result<Self> {
        let fields = serde_json::to_string(header)?;
        write!(out, "{{\"format\":\"{FORMAT}\",{},\n\"entries\":[", &fields[1..fields.len() - 1])?;
        Ok(Self { out, separator: "\n", games: BTreeSet::new() })
    }

    pub fn push(&mut self, entry: &Content) -> io::Result<()> {
        self.out.write_all(std::mem::replace(&mut self.separator, ",\n").as_bytes())?;
        self.write_ascii(&serde_json::to_string(entry)?)
    }

    /// Each file is written once, after the entries.
    pub fn carry(&mut self, games: Vec<String>) {
        self.games.extend(games);
    }

    /// The file is all ASCII, so that saving it again in another encoding cannot change a hashed text.
    fn write_ascii(&mut self, json: &str) -> io::Result<()> {
        if json.is_ascii() {
            return self.out.write_all(json.as_bytes());
        }
        json.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => self.out.write_all(&[byte]),
            _ => write!(self.out, "\\u{unit:04x}"),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.write_all(b"\n]")?;
        if !self.games.is_empty() {
            self.write_ascii(&format!(",\n\"games\":{}", serde_json::to_string(&self.games)?))?;
        }
        self.out.write_all(b"}\n")
    }
}
