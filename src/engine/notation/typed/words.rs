//! The plain words after a roll: its label, and the few words among them that change the roll.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::target::{between, computed_target};
use super::vocabulary::{self, WORDS, is_keyword};
use super::{lookalikes, modifiers, rule_words};
use crate::engine::notation::{Edge, Error, ErrorKind, Span, fold};

#[derive(Clone, Debug, Default)]
pub struct Words {
    pub edge: Option<(Edge, Span)>,
    /// The 15 of `dc 15`.
    pub target: Option<(i64, Span)>,
    pub label: Option<String>,
}

impl Words {
    /// Reads all that is left. Anything that looks like notation is refused.
    pub fn read(cursor: &mut Cursor) -> Result<Self, Error> {
        let touches_roll = !cursor.at_gap() && !is_keyword(&cursor.word());
        if touches_roll && !((cursor.eat(',') || cursor.eat(':')) && cursor.at_gap()) {
            return Err(touching_error(cursor));
        }
        let span = cursor.rest();
        let mut reader = Reader { cursor, span, words: Self::default(), cuts: Vec::new(), seen: Vec::new() };
        while !reader.cursor.is_done() {
            reader.step()?;
        }
        Ok(Self { label: reader.label(), ..reader.words })
    }
}

fn touching_error(cursor: &Cursor) -> Error {
    let text = cursor.text;
    let span = cursor.chunk();
    match cursor.kind() {
        Kind::Symbol('—') => cursor.long_dash(),
        Kind::Symbol('[') => ErrorKind::Unclosed.at(cursor.peek(0).span),
        Kind::Number(_) if cursor.last().kind == Kind::Symbol(',') && !cursor.at_dice() => {
            let comma = cursor.last().span;
            if is_thousands(span.of(text)) {
                return ErrorKind::Unexpected.at(comma).or_try(text, comma, "");
            }
            ErrorKind::Decimal.at(comma.to(span))
        }
        _ if cursor.last().kind == Kind::Symbol(',') => {
            ErrorKind::Unexpected.at(cursor.last().span).or_try(text, cursor.last().span, "; ")
        }
        Kind::Letter(_) if cursor.word_length() > 2 && span == cursor.span_of(cursor.word_length()) => {
            ErrorKind::Unexpected.at(span).or_label(text, span.start)
        }
        Kind::Symbol('(') => ErrorKind::Unexpected.at(span).or_try(text, Span::new(span.start, span.start), "*"),
        // Leaving out what may be another tool's modifier would not be what was meant.
        Kind::Letter(_) => ErrorKind::NotNotation.at(span),
        _ if span.of(text).contains(|c: char| c.is_ascii_digit()) => ErrorKind::Unexpected.at(span),
        _ => ErrorKind::Unexpected.at(span).or_try(text, span, ""),
    }
}

/// Whether these are the last digits of `1,000` or `1 000`.
fn is_thousands(text: &str) -> bool {
    text.starts_with("000")
}

struct Reader<'c, 't> {
    cursor: &'c mut Cursor<'t>,
    span: Span,
    words: Words,
    /// What the label leaves out, in order.
    cuts: Vec<Span>,
    /// The label's words so far, folded.
    seen: Vec<(String, Span)>,
}

impl Reader<'_, '_> {
    fn step(&mut self) -> Result<(), Error> {
        if let Some((target, span)) = computed_target(self.cursor)? {
            // The `against` of `against AC 15` goes with its target.
            let aims = |(word, place): &mut (String, Span)| {
                let is_next = Span::new(place.end, span.start).of(self.cursor.text).trim().is_empty();
                is_next && WORDS.aim.contains(&word.as_str())
            };
            let cut = self.seen.pop_if(aims).map_or(span, |(_, word)| word.to(span));
            self.cuts.push(cut);
            return match self.words.target.replace((target, span)) {
                Some(_) => Err(ErrorKind::TwoChecks.at(span)),
                None => Ok(()),
            };
        }
        if let Some((_, span)) = between(self.cursor)? {
            return Err(ErrorKind::NotationInLabel.at(span).or_label(self.cursor.text, self.span.start));
        }
        let start = self.cursor.peek(0).span;
        if self.cursor.eat_phrase(&[&WORDS.plain_edges]) {
            self.seen.push((String::new(), start.to(self.cursor.last().span)));
            return Ok(());
        }
        let is_edge = vocabulary::edge(&self.cursor.word()).is_some();
        let may_open_rule = !is_edge && matches!(self.cursor.kind(), Kind::Letter(_) | Kind::Number(_));
        if may_open_rule && !self.cursor.is_released {
            rule_words::refuse(self.cursor, self.span.start, self.seen.is_empty())?;
        }
        let cursor = &*self.cursor;
        let before_value = |ahead| {
            matches!(cursor.peek(ahead).kind, Kind::Number(_) | Kind::Decimal | Kind::Term(_) | Kind::Symbol('('))
                || cursor.die_at(ahead)
        };
        match cursor.kind() {
            _ if cursor.at_dice() => return Err(self.stray_term("+")),
            Kind::Symbol('—') if before_value(1) && self.seen.is_empty() => return Err(cursor.long_dash()),
            Kind::Symbol('+' | '-' | '*' | '/' | '—') | Kind::Compare(_) if before_value(1) => {
                return Err(self.stray_term(""));
            }
            Kind::Symbol('+') if cursor.at_gap() && matches!(cursor.touching(1), Some(Kind::Letter(_))) => {
                return Err(ErrorKind::NotNotation.at(cursor.chunk()).or_label(cursor.text, self.span.start));
            }
            Kind::Note if lookalikes::note_is_notation(cursor.note()) => return Err(cursor.notation_in_note()),
            Kind::Number(_) | Kind::Decimal if self.seen.is_empty() && !cursor.is_ordinal(0) => {
                return Err(self.number_first(cursor.peek(0).span, "+"));
            }
            Kind::Symbol(')' | '}' | ']') | Kind::Compare(_) if self.seen.is_empty() && self.cuts.is_empty() => {
                return Err(ErrorKind::Unexpected.at(cursor.peek(0).span).or_try(cursor.text, cursor.peek(0).span, ""));
            }
            Kind::Letter(_) => return self.word(),
            Kind::Number(_) | Kind::Mention | Kind::Note => {
                let span = self.cursor.take(1);
                self.seen.push((String::new(), span));
            }
            _ => drop(self.cursor.take(1)),
        }
        Ok(())
    }

    fn word(&mut self) -> Result<(), Error> {
        let text = self.cursor.text;
        let word = self.cursor.word();
        let length = self.cursor.word_length();
        let span = self.cursor.span_of(length);
        let before_number = matches!(self.cursor.touching(length), Some(Kind::Number(_)));
        if (self.cursor.at_gap() && modifiers::is_unmistakable(self.cursor)) || (word == "x" && before_number) {
            return Err(self.stray_term(""));
        }
        if vocabulary::edge(&word).is_none() && !self.cursor.is_released {
            lookalikes::word(self.cursor, self.span.start, self.seen.is_empty())?;
        }
        let adds = WORDS.plus.contains(&word.as_str());
        if (adds || WORDS.minus.contains(&word.as_str())) && self.seen.is_empty() {
            return Err(self.number_first(span, if adds { "+" } else { "-" }));
        }
        self.split_disadvantage(&word, span)?;
        // The `dis` of `dis-lui` is not a word of its own.
        let is_hyphenated = self.cursor.touching(length) == Some(Kind::Symbol('-'))
            && matches!(self.cursor.touching(length + 1), Some(Kind::Letter(_)));
        if let Some(edge) = vocabulary::edge(&word).filter(|_| !is_hyphenated || word != "dis") {
            if before_number {
                return Err(self.stray_term(""));
            }
            self.edge(edge, span)?;
        } else if let Some(meant) = vocabulary::nearly_edge(&word) {
            return Err(ErrorKind::MisspeltAdvantage
                .at(span)
                .or_try(text, span, meant)
                .or_label(text, self.span.start));
        } else {
            self.seen.push((word, span));
        }
        self.cursor.take(length);
        Ok(())
    }

    /// Refuses `dis advantage` and `dés-avantage`, which would otherwise cancel or give advantage.
    fn split_disadvantage(&self, word: &str, span: Span) -> Result<(), Error> {
        let text = self.cursor.text;
        let before = Span::new(0, span.start).of(text).trim_end_matches([' ', '-']);
        let prefix = Span::new(before.trim_end_matches(char::is_alphabetic).len(), before.len());
        if !WORDS.edges_in_full.contains(&word) || prefix.start == prefix.end {
            return Ok(());
        }
        let joined = fold(prefix.of(text)) + word;
        match WORDS.edges_in_full.iter().find(|whole| fold(whole) == joined) {
            Some(whole) => Err(ErrorKind::MisspeltAdvantage.at(prefix.to(span)).or_try(text, prefix.to(span), whole)),
            None => Ok(()),
        }
    }

    fn edge(&mut self, edge: Edge, span: Span) -> Result<(), Error> {
        let text = self.cursor.text;
        let since = self.cuts.last().map_or(0, |cut| cut.end);
        let mut earlier = self.seen.iter().rev().take_while(|(_, span)| span.start >= since).peekable();
        let mut cut = span;
        let is_filler = |word: &str| WORDS.fillers.contains(&word) && vocabulary::goes_with(word, &fold(span.of(text)));
        while let Some((_, filler)) = earlier.next_if(|(word, _)| is_filler(word)) {
            cut = filler.to(span);
        }
        // A comma or a `with` starts a new phrase, as in `not hidden, advantage`.
        let is_in_phrase = |(_, word): &(String, Span)| {
            let between = fold(Span::new(word.end, span.start).of(text));
            !between.contains(',') && !between.split(' ').any(|word| WORDS.with.contains(&word))
        };
        // The Portuguese `no` of `no escuro desvantagem` negates nothing.
        let is_its_language = |(word, _): &(String, Span)| vocabulary::goes_with(word, &fold(span.of(text)));
        let reach = |(steps, word): &(usize, &(String, Span))| {
            *steps == 0 || (is_in_phrase(word) && (is_its_language(word) || !WORDS.negations.contains(&&*word.0)))
        };
        let negation = match earlier.take(3).enumerate().take_while(reach).map(|(_, word)| word).collect::<Vec<_>>()[..]
        {
            [(o, _), (w, span), ..] if (w.as_str(), o.as_str()) == ("w", "o") => Some(span),
            ref words => words.iter().find(|(word, _)| WORDS.negations.contains(&word.as_str())).map(|(_, span)| span),
        };
        if let Some(negation) = negation {
            let phrase = negation.to(span);
            return Err(ErrorKind::NegatedAdvantage
                .at(phrase)
                .or_try(text, phrase, "")
                .or_label(text, self.span.start));
        }
        self.seen.retain(|(_, span)| span.start < cut.start);
        self.cuts.push(cut);
        self.words.edge = Some((edge.and(self.words.edge.map(|(earlier, _)| earlier)), span));
        Ok(())
    }

    /// Notation among the words: suggests moving it up to the dice, after `joint`, or making it a label.
    fn stray_term(&self, joint: &str) -> Error {
        let cursor = &*self.cursor;
        let text = cursor.text;
        let mut stray = cursor.chunk();
        let lone_operator = cursor.touching(1).is_none() && matches!(cursor.kind(), Kind::Symbol(_) | Kind::Compare(_));
        if lone_operator {
            stray = cursor.span_of(2 + (2..).take_while(|&ahead| cursor.touching(ahead).is_some()).count());
        }
        let between = Span::new(self.span.start, stray.start).of(text).trim();
        let roll_end = Span::new(0, self.span.start).of(text).trim_end_matches([' ', ',', ':']).len();
        let moved = format!("{joint}{} {between}", stray.of(text));
        let kind = if between.is_empty() && joint == "+" { ErrorKind::MissingPlus } else { ErrorKind::NotationInLabel };
        let mut error = kind.clone().at(stray);
        // Moved up to the dice, the end of a target would make the check easier rather than harder.
        if let Some((_, target)) =
            self.words.target.filter(|(_, target)| joint.is_empty() && *target == self.before(stray))
        {
            let sum = Span::new(target.start, stray.end).of(text).trim_start_matches(|c: char| !c.is_numeric());
            let word = if sum.contains(char::is_alphabetic) { "versus" } else { "vs" };
            let fix = format!("{word} {}", sum.replace(' ', ""));
            error = error.or_try(text, target.to(stray), &fix);
            if target.end == stray.start {
                return error;
            }
        }
        let error = error.or_try(text, Span::new(roll_end, stray.end), moved.trim_end());
        match kind {
            ErrorKind::MissingPlus => error.or_try(text, Span::new(roll_end, stray.start), "; "),
            // Dice after words may be the damage that goes with a roll to hit.
            _ if joint == "+" => {
                let gap = Span::new(0, stray.start).of(text).trim_end_matches([' ', ',']).len();
                error.or_try(text, Span::new(gap, stray.start), "; ").or_label(text, self.span.start)
            }
            _ => error.or_label(text, self.span.start),
        }
    }

    /// The last cut, if it comes straight before `place`.
    fn before(&self, place: Span) -> Span {
        let touches = |cut: &&Span| Span::new(cut.end, place.start).of(self.cursor.text).trim().is_empty();
        self.cuts.last().filter(touches).copied().unwrap_or_default()
    }

    fn number_first(&self, span: Span, sign: &str) -> Error {
        let text = self.cursor.text;
        let error = ErrorKind::NumberAfterDice.at(span);
        if is_thousands(span.of(text)) {
            let gap = Span::new(Span::new(0, span.start).of(text).trim_end().len(), span.start);
            return error.or_try(text, gap, "");
        }
        let after = fold(Span::new(span.end, self.span.end).of(text));
        if after.trim() == "x" {
            return self.cursor.or_repeat(error, Span::new(span.start, self.span.end), span);
        }
        if after.split_whitespace().next().is_some_and(|word| WORDS.repeated.contains(&word))
            && span.of(text).starts_with(char::is_numeric)
        {
            return self.cursor.or_repeat(error, span, span).or_label(text, self.span.start);
        }
        // With a sign where it stands, the number would join the target before it.
        if self.words.target.is_some() && !matches!(self.cursor.kind(), Kind::Letter(_)) {
            let roll_end = Span::new(0, self.span.start).of(text).trim_end_matches([' ', ',', ':']).len();
            let bonus = format!("{sign}{}", span.of(text));
            return error.or_try(&span.removed(text), Span::new(roll_end, roll_end), &bonus);
        }
        let replaced =
            if matches!(self.cursor.kind(), Kind::Letter(_)) { span } else { Span::new(span.start, span.start) };
        let signed = if replaced == span { sign.to_owned() } else { format!("{sign} ") };
        let mut error = error.or_try(text, replaced, &signed);
        // A roll that has its bonus already is more likely to be given a target.
        if after.trim().is_empty() && replaced != span && Span::new(0, self.span.start).of(text).contains(['+', '-']) {
            error = error.or_try(text, replaced, "vs ");
        }
        error.or_label(text, self.span.start)
    }

    fn label(&self) -> Option<String> {
        let text = self.cursor.text;
        let starts = std::iter::once(self.span.start).chain(self.cuts.iter().map(|cut| cut.end));
        let ends = self.cuts.iter().map(|cut| cut.start).chain([self.span.end]);
        let parts = starts.zip(ends).map(|(start, end)| {
            // Punctuation that only set off a removed word goes with it.
            let mut part = Span::new(start, end).of(text);
            if start != self.span.start {
                part = part.trim_start_matches([' ', ',', ')', '.', '!', '/', '-']);
            }
            if end != self.span.end {
                part = part.trim_end_matches([' ', ',', '(']);
            }
            part.trim()
        });
        let mut label = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        // The other bracket of `(stealth, dc 15)` went with the target.
        if !self.cuts.is_empty() && label.contains('(') != label.contains(')') {
            label.retain(|c| !"()".contains(c));
        }
        Some(label).filter(|label| !label.is_empty())
    }
}
