//! Finds a PDF's objects, which hayro-syntax then parses one at a time.
//!
//! The crates' own loaders put no bound on what a small file can inflate to, and one upload must not take the bot's
//! memory. Reading the file from start to end also needs no cross-references, which some editors save broken.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;

use hayro_syntax::object::{Array, Dict, FromBytes, MaybeRef, Name, Object};
use memchr::memmem::find;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::import::sheet::Unreadable;

const MOST_OBJECTS: usize = 200_000;
/// Not counting a stream's data.
const OBJECT_BYTES: usize = 500_000;
/// All the streams of objects together. No other stream is inflated.
const INFLATED_BYTES: usize = 16 << 20;
/// Many objects can refer to one large object, which is parsed each time.
const PARSED_BYTES: usize = 16 << 20;

pub struct Objects<'f> {
    /// The file, and then each stream of objects in it.
    sources: Vec<Cow<'f, [u8]>>,
    /// Each object's source and place. An edit is saved after what it replaces, so the last of a number wins.
    places: HashMap<u32, (usize, Range<usize>)>,
    catalog: Option<u32>,
    inflated: usize,
    parsed: Cell<usize>,
}

impl<'f> Objects<'f> {
    pub fn of(file: &'f [u8]) -> Result<Self, Unreadable> {
        let mut objects = Self {
            sources: vec![file.into()],
            places: HashMap::new(),
            catalog: None,
            inflated: 0,
            parsed: Cell::new(0),
        };
        let after = |start: usize, word: &[u8]| find(&file[start..], word).map(|place| start + place);
        let mut done = 0;
        while let Some(keyword) = after(done, b"obj") {
            let start = keyword + b"obj".len();
            let number = number_before(&file[done..keyword]);
            done = start;
            let Some(number) = number else { continue };
            done = after(start, b"endobj").ok_or(Unreadable::BrokenPdf)?;
            let body = file[start..done].trim_ascii_start();
            let dictionary = Dict::from_bytes(&body[..body.len().min(OBJECT_BYTES)]);
            let data = dictionary
                .as_ref()
                .and_then(|head| body[head.data().len()..].trim_ascii_start().strip_prefix(b"stream"));
            let (Some(head), Some(data)) = (dictionary, data) else {
                objects.add(number, 0, start..done)?;
                continue;
            };
            let start = done - data.len();
            let end = after(start, b"endstream").ok_or(Unreadable::BrokenPdf)?;
            // A stream's data may hold `endobj` by chance. Going back instead would search the same bytes again.
            done = done.max(end);
            if is(&head, "Type", "ObjStm") {
                objects.unpack(&head, file[start..end].trim_ascii_start())?;
            }
        }
        // A file that is cut between two objects may lack the latest values.
        after(done, b"%%EOF").map(|_| objects).ok_or(Unreadable::BrokenPdf)
    }

    fn add(&mut self, number: u32, source: usize, place: Range<usize>) -> Result<(), Unreadable> {
        let body = self.sources[source].get(place.clone()).ok_or(Unreadable::BrokenPdf)?.trim_ascii_start();
        if body.len() <= OBJECT_BYTES {
            if find(body, b"/Catalog").is_some()
                && Dict::from_bytes(body).is_some_and(|head| is(&head, "Type", "Catalog"))
            {
                self.catalog = Some(number);
            }
            self.places.insert(number, (source, place.end - body.len()..place.end));
        }
        if self.places.len() + self.sources.len() > MOST_OBJECTS { Err(Unreadable::TooIntricate) } else { Ok(()) }
    }

    /// A stream of objects opens with the number and the offset of each.
    fn unpack(&mut self, head: &Dict, data: &'f [u8]) -> Result<(), Unreadable> {
        let data: Cow<[u8]> = match head.contains_key("Filter") {
            true => match decompress_to_vec_zlib_with_limit(data, INFLATED_BYTES - self.inflated) {
                Ok(data) => data.into_boxed_slice().into_vec().into(),
                Err(error) if error.status == TINFLStatus::HasMoreOutput => return Err(Unreadable::TooIntricate),
                Err(_) => return Err(Unreadable::BrokenPdf),
            },
            false => data.into(),
        };
        self.inflated = (self.inflated + data.len()).min(INFLATED_BYTES);
        let first = head.get::<usize>("First").filter(|&first| first <= data.len()).ok_or(Unreadable::BrokenPdf)?;
        let index = str::from_utf8(&data[..first]).map_err(|_| Unreadable::BrokenPdf)?.split_ascii_whitespace();
        let index: Option<Vec<u32>> = index.take(2 * MOST_OBJECTS).map(|number| number.parse().ok()).collect();
        let index = index.ok_or(Unreadable::BrokenPdf)?;
        let (pairs, _) = index.as_chunks::<2>();
        let offset = |pair: &[u32; 2]| first.saturating_add(pair[1] as usize);
        let ends = pairs.iter().skip(1).map(offset).chain([data.len()]);
        self.sources.push(data);
        pairs.iter().zip(ends).try_for_each(|(pair, end)| self.add(pair[0], self.sources.len() - 1, offset(pair)..end))
    }

    pub fn catalog(&self) -> Option<Dict<'_>> {
        self.numbered(self.catalog?)?.into_dict()
    }

    /// Whether some objects were taken for missing, as too much had been parsed.
    pub fn is_exhausted(&self) -> bool {
        self.parsed.get() > PARSED_BYTES
    }

    fn numbered(&self, number: u32) -> Option<Object<'_>> {
        let (source, place) = self.places.get(&number)?;
        self.parsed.set(self.parsed.get().saturating_add(place.len()));
        Object::from_bytes(&self.sources[*source][place.clone()]).filter(|_| !self.is_exhausted())
    }

    pub fn resolve<'o>(&'o self, value: MaybeRef<Object<'o>>) -> Option<Object<'o>> {
        match value {
            _ if self.is_exhausted() => None,
            MaybeRef::Ref(reference) => self.numbered(reference.obj_number),
            MaybeRef::NotRef(object) => Some(object),
        }
    }

    pub fn get<'o>(&'o self, dictionary: &Dict<'o>, key: &str) -> Option<Object<'o>> {
        self.resolve(dictionary.get_raw(key)?)
    }

    pub fn list<'o>(
        &'o self,
        dictionary: &Dict<'o>,
        key: &str,
    ) -> impl Iterator<Item = MaybeRef<Object<'o>>> + use<'o> {
        self.get(dictionary, key).and_then(Object::into_array).as_ref().map(Array::raw_iter).into_iter().flatten()
    }
}

pub fn is(dictionary: &Dict, key: &str, name: &str) -> bool {
    dictionary.get::<Name>(key).is_some_and(|found| found.as_str() == name)
}

/// The 12 of text that ends in `12 0 `.
fn number_before(text: &[u8]) -> Option<u32> {
    let (rest, _generation) = last_number(text)?;
    last_number(rest).map(|(_, number)| number)
}

fn last_number(text: &[u8]) -> Option<(&[u8], u32)> {
    let text = text.trim_ascii_end();
    let (rest, digits) = text.split_at(text.len() - text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count());
    Some((rest, str::from_utf8(digits).ok()?.parse().ok()?))
}
