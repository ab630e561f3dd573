//! Notes that name a rule among other words, as `[stealth dc 15]` does. Without its brackets, such a note would act.

use super::Typed;
use super::label::is_d20;
use crate::engine::notation::typed::cursor::Cursor;
use crate::engine::notation::typed::hint::{Doubt, Hint};
use crate::engine::notation::typed::lexer::Kind;
use crate::engine::notation::typed::words::Words;
use crate::engine::notation::{Formula, Span};

/// `cursor` holds the whole roll. Only a d20 or a d100 is doubted, as the DC in a note on damage is that of a save.
pub fn of_note(typed: Typed, formula: &Formula, cursor: &Cursor) -> Option<Hint> {
    let text = typed.text;
    let would_act = |words: Words| {
        let pools = formula.expr.pools();
        let d20 = pools.iter().find(|pool| is_d20(pool, typed.span));
        d20.is_some_and(|d20| {
            (words.edge.is_some() && d20.keeps.is_empty()) || (words.target.is_some() && formula.check.is_none())
        })
    };
    let mut notes = cursor.tokens.iter().filter(|token| token.kind == Kind::Note);
    let note = notes.find(|note| {
        let inside = note.inside(text);
        Words::read(&mut Cursor::new(inside, Span::all(inside))).is_ok_and(would_act)
    })?;
    let roll = Span::new(typed.span.start, cursor.tokens.iter().rfind(|token| token.kind != Kind::End)?.span.end);
    let before = Span::new(roll.start, note.span.start).of(text).trim_end();
    let after = Span::new(note.span.end, roll.end).of(text);
    let other = format!("{before}{after} {}", note.inside(text));
    Some(Doubt::OnlyLabel.at(text, note.span).or_try(text, roll, &other))
}
