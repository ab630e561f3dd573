//! What each number and rule word of a text is there for, so that a fix can be held to leaving that alone.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::vocabulary::{self, WORDS};
use crate::engine::notation::{Edge, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Repeats,
    Count,
    Sides,
    /// It follows this sign.
    Operand(char),
    Target,
    Modifier,
    /// A game's argument, or part of a label.
    Loose,
    /// It is written as a word.
    Spelled,
    Edge(Edge),
}

#[derive(Clone, Copy, Debug)]
struct Item {
    role: Role,
    value: i64,
    span: Span,
}

/// Whether `fix` only moves words of `text` behind a `#`, or quotes them there, so that they change nothing.
pub fn only_labels(text: &str, fix: &str) -> bool {
    let quotes = |text: &str| text.matches('"').count();
    read(fix).1.len() > read(text).1.len() || quotes(fix) > quotes(text)
}

/// Whether `fix` changes no more than its refusal points out, which is `marked` and any number beside it
/// that is not a target.
pub fn is_faithful(text: &str, marked: Span, fix: &str) -> bool {
    let (items, labels) = read(text);
    let (mut kept, new_labels) = read(fix);
    let is_marked = |item: &Item| {
        let is_inside = item.span.start < marked.end && marked.start < item.span.end;
        let gap = Span::new(item.span.end.min(marked.end), item.span.start.max(marked.start));
        is_inside || (gap.of(text).trim().is_empty() && !matches!(item.role, Role::Target | Role::Edge(_)))
    };
    let mut take = |item: &Item| {
        let same = kept.iter().position(|other| (other.role, other.value) == (item.role, item.value));
        same.map(|place| kept.remove(place)).is_some()
    };
    let (marked_items, others): (Vec<Item>, Vec<Item>) = items.into_iter().partition(is_marked);
    let keeps_others = others.iter().all(|item| take(item) || item.role == Role::Spelled);
    let moved: Vec<_> = marked_items.into_iter().filter(|item| !take(item)).collect();
    // A `#` after a lone number, as in `10 # (2d6 + 3)`, would make repeats of it.
    let was_asked = |new: &Item| moved.iter().any(|old| old.value == new.value && old.span.start >= marked.start);
    let keeps_repeats = kept.iter().filter(|item| item.role == Role::Repeats).all(was_asked);
    // A label with no word in it, as in `v5 7 # 2`, is only a number that was thrown away.
    let has_words = new_labels.len() <= labels.len() || new_labels.iter().all(|&has_word| has_word);
    keeps_others && keeps_repeats && has_words
}

/// The items of a text, and for each `#` label whether it has a word.
fn read(text: &str) -> (Vec<Item>, Vec<bool>) {
    let mut cursor = Cursor::new(text, Span::all(text));
    let mut items: Vec<Item> = Vec::new();
    let mut labels = Vec::new();
    let mut in_label = false;
    let mut word = String::new();
    while !cursor.is_done() {
        let span = cursor.span_of(cursor.word_length().max(1));
        let previous = std::mem::replace(&mut word, cursor.word());
        let follows_repeats =
            items.last().is_some_and(|last| last.role == Role::Repeats && last.span == cursor.last().span);
        match cursor.kind() {
            Kind::Number(value) => {
                let role = if in_label { Role::Loose } else { role(&cursor, &previous) };
                items.push(Item { role, value, span });
            }
            Kind::Letter(_) if in_label => {
                let is_word =
                    cursor.word_length() > 1 && !matches!(cursor.touching(cursor.word_length()), Some(Kind::Number(_)));
                labels.last_mut().into_iter().for_each(|has_word| *has_word |= is_word);
            }
            Kind::Letter(_) => {
                let is_twice = cursor.peeking(|cursor| cursor.eat_phrase(&[&WORDS.twice]));
                let number = vocabulary::spelled_number(&word).or(is_twice.then_some(2));
                let number = number.or_else(|| vocabulary::joined_repeats(&word));
                items.extend(number.map(|value| Item { role: Role::Spelled, value, span }));
                items.extend(vocabulary::edge(&word).map(|edge| Item { role: Role::Edge(edge), value: 0, span }))
            }
            Kind::Symbol('#') if !in_label && !follows_repeats => {
                in_label = true;
                labels.push(false);
            }
            Kind::Symbol(';') => in_label = false,
            _ => {}
        }
        cursor.take(cursor.word_length().max(1));
    }
    (items, labels)
}

/// Of the number at the cursor. `previous` is the word before it, if there is one.
fn role(cursor: &Cursor, previous: &str) -> Role {
    let before = (cursor.at > 0).then(|| cursor.last().kind);
    let opens_roll = previous == "p"
        || WORDS.roll_commands.contains(&previous)
        || matches!(before, None | Some(Kind::Symbol(';' | '{' | ',')));
    match before {
        _ if opens_roll && cursor.peek(1).kind == Kind::Symbol('#') => Role::Repeats,
        _ if cursor.at_dice() && cursor.touching(1).is_some() => Role::Count,
        _ if previous == "d" => Role::Sides,
        _ if [&WORDS.check, &WORDS.armour, &WORDS.rival].iter().any(|words| words.contains(&previous)) => Role::Target,
        Some(Kind::Compare(_)) => Role::Target,
        Some(Kind::Symbol(sign @ ('+' | '-' | '*' | '/'))) => Role::Operand(sign),
        Some(Kind::Letter(_)) if !cursor.at_gap() => Role::Modifier,
        _ => Role::Loose,
    }
}
