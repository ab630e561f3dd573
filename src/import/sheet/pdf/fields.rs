//! The form fields on a PDF's pages. D&D Beyond's export has no list of them, so the pages are walked.

use std::collections::{HashMap, HashSet};

use encoding_rs::Encoding;
use hayro_syntax::object::{Dict, MaybeRef, Object};

use super::objects::{Objects, is};
use crate::import::sheet::Unreadable;

const MOST_FIELDS: usize = 20_000;
/// Longer values are stories and lists, which are not read.
const TEXT_BYTES: usize = 400;

/// Values by their fields' names, which are in lower case and have no spaces.
pub fn of(file: &[u8]) -> Result<HashMap<String, String>, Unreadable> {
    let objects = Objects::of(file)?;
    let catalog = objects.catalog().ok_or(Unreadable::BrokenPdf)?;
    let mut fields = HashMap::<String, String>::new();
    let mut seen = HashSet::new();
    let mut nodes = vec![catalog.get_ref("Pages").ok_or(Unreadable::BrokenPdf)?];
    while let Some(node) = nodes.pop() {
        let Some(node) = objects.resolve(MaybeRef::Ref(node)).and_then(Object::into_dict) else {
            return Err(if objects.is_exhausted() { Unreadable::TooIntricate } else { Unreadable::BrokenPdf });
        };
        let kids = objects.list(&node, "Kids").filter_map(|kid| kid.as_obj_ref()).take(MOST_FIELDS);
        let first_kid = nodes.len();
        nodes.extend(kids.filter(|kid| seen.insert(kid.obj_number)));
        nodes[first_kid..].reverse();
        let annotations =
            objects.list(&node, "Annots").filter_map(|annotation| objects.resolve(annotation)?.into_dict());
        for widget in annotations.filter(|annotation| is(annotation, "Subtype", "Widget")) {
            let Some(name) = inherited(&objects, &widget, "T") else { continue };
            // Where two fields have one name, the first that is filled in wins.
            let value = fields.entry(name.to_lowercase().replace(char::is_whitespace, "")).or_default();
            if value.is_empty() {
                inherited(&objects, &widget, "V").unwrap_or_default().trim().clone_into(value);
            }
            if fields.len() > MOST_FIELDS {
                return Err(Unreadable::TooIntricate);
            }
        }
        if objects.is_exhausted() || seen.len() > MOST_FIELDS {
            return Err(Unreadable::TooIntricate);
        }
    }
    Ok(fields)
}

/// A field that shows in several places keeps its name and value in their parent.
fn inherited<'o>(objects: &'o Objects, widget: &Dict<'o>, key: &str) -> Option<String> {
    let value = objects.get(widget, key).or_else(|| objects.get(&objects.get(widget, "Parent")?.into_dict()?, key))?;
    let value = value.into_string()?;
    Some(decoded(&value.as_bytes()[..value.as_bytes().len().min(TEXT_BYTES)]))
}

/// Text with no byte order mark is in PDF's own encoding, which is Latin-1 but for some punctuation and a few letters.
fn decoded(bytes: &[u8]) -> String {
    const FROM_0X80: &str = "•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž";
    let letter =
        |byte: u8| byte.checked_sub(0x80).and_then(|place| FROM_0X80.chars().nth(place.into())).unwrap_or(byte.into());
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(bytes).0.into_owned(),
        None => bytes.iter().copied().map(letter).collect(),
    }
}
