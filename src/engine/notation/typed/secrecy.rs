//! Finds a wish for secrecy in a command's text, where it would otherwise pass for a label and roll in public.

use super::cursor::Cursor;
use super::lexer::Kind;
use super::terms::NoNames;
use super::vocabulary::{WORDS, is_keyword};
use crate::engine::notation::{Error, ErrorKind, Secrecy, Span, fold};

/// Other rollers' commands, after their `/`.
const COMMANDS: [(&[&str], Secrecy); 3] = [
    (&["gmroll", "gmr", "gr", "w gm", "w", "hroll", "hr"], Secrecy::Gm),
    (&["blindroll", "broll", "br", "secretroll", "sroll"], Secrecy::Blind),
    (&["selfroll", "sr", "privateroll", "proll", "pr"], Secrecy::Private),
];

/// Other rollers' flags, Avrae's `-h` among them.
const FLAGS: [(&[&str], Secrecy); 2] =
    [(&["-h", "-hide", "--hide", "hide:true"], Secrecy::Gm), (&["-p"], Secrecy::Private)];

/// What the caller knows of the names in a text.
pub trait Known {
    /// Whether `rest` begins with the name of a roll.
    fn begins_roll(&self, rest: &str) -> bool;

    /// How many bytes of `rest` a name takes that acts there. `is_value` if a roll or a term could stand there.
    fn name_length(&self, rest: &str, is_value: bool) -> Option<usize>;
}

struct Wish {
    secrecy: Secrecy,
    /// The word, and all that is only there for its sake.
    span: Span,
}

/// Refuses a text that asks to be hidden. The refusal has the text without its wishes.
pub fn refuse_wishes(text: &str, known: &dyn Known) -> Result<(), Error> {
    if let Some(inner) = text.trim().strip_prefix("||").and_then(|inner| inner.strip_suffix("||")) {
        let kind = ErrorKind::Secret { secrecy: Secrecy::Private, without: inner.trim().into() };
        return Err(kind.at(Span::all(text)));
    }
    let wishes = Finder::new(text, known).wishes();
    let Some(first) = wishes.first() else { return Ok(()) };
    let without = wishes.iter().rev().fold(text.to_owned(), |text, wish| wish.span.removed(&text));
    let error = ErrorKind::Secret { secrecy: first.secrecy, without: without.trim().into() }.at(first.span);
    let word = first.span.of(text).trim_start_matches([',', ' ', '#', '!']).trim_end();
    let is_one_roll = !without.contains([';', '#']) && !text.contains("[[");
    if wishes.len() > 1 || !is_one_roll || word.contains([':', '/', '-']) {
        return Err(error);
    }
    let quote = if word.contains(' ') { "\"" } else { "" };
    Err(error.or_try(&without, Span::new(without.len(), without.len()), &format!(" # {quote}{word}{quote}")))
}

/// Where the choices of a `pick` end, which is before a wish that trails the last, as in `left, right secretly`.
pub fn end_of_choices(list: &str) -> usize {
    let start = list.rfind(',').map_or(0, |comma| comma + 1);
    let last = &list[start..];
    let trails = |wish: &Wish| {
        let is_among = |word: &str, words: &[&str]| words.contains(&fold(word).as_str());
        let first = wish.span.of(last).split(' ').next().unwrap_or_default();
        let before = last[..wish.span.start].split_whitespace().next_back();
        // `left or blind` and `reveal a secret` are choices.
        let is_noun = is_among(first, &WORDS.the) || is_among(first, &WORDS.one);
        before.is_some_and(|word| !is_among(word, &WORDS.or)) && !is_noun && last[wish.span.end..].trim().is_empty()
    };
    let wish = Finder::new(last, &NoNames).wishes().pop().filter(trails);
    wish.map_or(list.len(), |wish| list[..start + wish.span.start].trim_end().len())
}

impl Known for NoNames {
    fn begins_roll(&self, _: &str) -> bool {
        false
    }

    fn name_length(&self, _: &str, _: bool) -> Option<usize> {
        None
    }
}

struct Finder<'t> {
    cursor: Cursor<'t>,
    known: &'t dyn Known,
    /// The words that come straight before the cursor, folded.
    words: Vec<(String, Span)>,
}

impl<'t> Finder<'t> {
    fn new(text: &'t str, known: &'t dyn Known) -> Self {
        Self { cursor: Cursor::new(text, Span::all(text)), known, words: Vec::new() }
    }

    fn wishes(mut self) -> Vec<Wish> {
        let text = self.cursor.text;
        // Around the rolls of a sentence, words are only prose, unless they are in brackets or straight after a roll.
        let is_sentence = text.contains("[[") && !self.cursor.at_dice();
        let mut in_prose = is_sentence;
        let mut in_label = false;
        let mut braces = 0_usize;
        let mut opens_roll = !is_sentence || text.starts_with(['/', '!']);
        let mut wishes = Vec::new();
        while !self.cursor.is_done() {
            let token = self.cursor.peek(0);
            let is_set_apart = token.kind == Kind::Note || matches!(self.cursor.last().kind, Kind::Symbol('(' | ')'));
            let is_heard = !in_label && (!in_prose || is_set_apart) && braces == 0;
            let wish = self.cursor.attempt(|cursor| option(cursor).or_else(|| opens_roll.then(|| command(cursor))?));
            let wish = match wish {
                None if is_heard && opens_roll => self.wish(true),
                None if is_heard => self.cursor.attempt(whole_label).or_else(|| self.wish(false)),
                None if in_prose && !in_label => self.opening_wish().or_else(|| self.closing_wish()),
                found => found,
            };
            if let Some(wish) = wish {
                wishes.push(wish);
                self.words.clear();
                continue;
            }
            let rest = Span::new(token.span.end, text.len()).of(text);
            let was_opening = std::mem::take(&mut opens_roll);
            match token.kind {
                Kind::Symbol('(' | ')') if is_sentence && token.span.of(text).starts_with(['[', ']']) => {
                    opens_roll = token.kind == Kind::Symbol('(');
                    in_prose = !opens_roll;
                    in_label = false;
                }
                Kind::Symbol('{') => braces += 1,
                Kind::Symbol('}') => braces = braces.saturating_sub(1),
                Kind::Number(_) => opens_roll = was_opening && self.cursor.peek(1).kind == Kind::Symbol('#'),
                Kind::Symbol('#') if was_opening => opens_roll = true,
                Kind::Symbol('#') => in_label |= braces == 0,
                Kind::Symbol('!') => in_label |= token.spaced && !was_opening,
                Kind::Symbol(';')
                    if !in_label || rest.contains(char::is_numeric) || self.known.begins_roll(rest.trim()) =>
                {
                    in_label = false;
                    opens_roll = true;
                }
                _ => {}
            }
            self.pass_token(was_opening && is_heard, is_heard);
        }
        wishes
    }

    /// Moves past a token, a word, or a name, which may have a word of secrecy in it.
    fn pass_token(&mut self, opens_roll: bool, is_heard: bool) {
        let cursor = &mut self.cursor;
        if cursor.word_length() == 0 {
            if cursor.take(1).of(cursor.text) != "'" && cursor.last().span.of(cursor.text) != "’" {
                self.words.clear();
            }
        } else if let Some(end) = is_heard.then(|| name_end(cursor, self.known, opens_roll)).flatten() {
            while !cursor.is_done() && cursor.take(1).end < end {}
            self.words.clear();
        } else {
            self.words.push((cursor.word(), cursor.take_word()));
        }
    }

    /// A wish that is the heading of a sentence's roll, as in `Blind roll: [[1d20]]`.
    fn opening_wish(&mut self) -> Option<Wish> {
        const LONGEST_NAME: usize = 2;
        let text = self.cursor.text;
        self.wish_if(|wish, _| {
            let (name, rolls) = Span::new(wish.span.end, text.len()).of(text).split_once("[[").unwrap_or_default();
            // `Blind [[1d4]] rounds` and `GM rolls [[1d6]] for you` only tell a story.
            let stands_apart = wish.span.of(text).contains([':', ' ']) || name.contains(':') || rolls.ends_with("]]");
            wish.span.start == 0 && stands_apart && name.split_whitespace().count() <= LONGEST_NAME
        })
    }

    /// A wish at the very end of a sentence, if the sentence begins with its roll or the wish names the GM.
    fn closing_wish(&mut self) -> Option<Wish> {
        let is_sure = self.cursor.peeking(audience).is_some_and(|(_, is_sure)| is_sure);
        let may_wish = is_sure || self.cursor.text.starts_with("[[");
        may_wish.then(|| self.wish_if(|_, after| after.is_done()))?
    }

    /// Reads a wish only if `holds` for it and the cursor after it.
    fn wish_if(&mut self, holds: impl FnOnce(&Wish, &Cursor) -> bool) -> Option<Wish> {
        let start = self.cursor.at;
        let wish = self.wish(false).filter(|wish| holds(wish, &self.cursor));
        if wish.is_none() {
            self.cursor.at = start;
        }
        wish
    }

    fn wish(&mut self, opens_roll: bool) -> Option<Wish> {
        let Self { cursor, known, words } = self;
        let text = cursor.text;
        if cursor.kind() == Kind::Note {
            let secrecy = Finder::new(cursor.note(), *known).wishes().first()?.secrecy;
            return Some(Wish { secrecy, span: cursor.take(1) });
        }
        if let Some(wish) = flag(cursor) {
            return Some(wish);
        }
        let (secrecy, is_sure) = cursor.peeking(audience).filter(|_| name_end(cursor, *known, opens_roll).is_none())?;
        let links = words.iter().rev().take_while(|(word, _)| WORDS.secrecy_links.contains(&word.as_str())).count();
        let makes_plain = |(word, _): &(String, Span)| {
            WORDS.before_plain_secrets.contains(&word.as_str()) || WORDS.negations.contains(&word.as_str())
        };
        let earlier = &words[..words.len() - links];
        if !is_sure && words.last().into_iter().chain(earlier.last()).any(makes_plain) {
            return None;
        }
        let first = words.get(earlier.len()).map_or(cursor.peek(0).span, |(_, span)| *span);
        cursor.attempt(|cursor| {
            audience(cursor);
            let has_tail = std::iter::from_fn(|| cursor.attempt(tail)).count() > 0;
            let is_joined = matches!(cursor.touching(0), Some(Kind::Symbol('\'' | '-') | Kind::Number(_)));
            let next = cursor.word();
            let ends = match cursor.kind() {
                _ if opens_roll && (cursor.at_dice() || known.begins_roll(cursor.rest().of(text))) => true,
                Kind::Letter(_) => {
                    let is_check = |cursor: &mut Cursor| cursor.eat_phrase(&[&WORDS.secret_checks, &WORDS.d20_rolls]);
                    is_keyword(&next) || cursor.peeking(audience).is_some() || cursor.peeking(is_check)
                }
                // `DM +2` is a dice modifier.
                Kind::Number(_) | Kind::Symbol('+' | '-') => opens_roll,
                _ => true,
            };
            let span = with_punctuation(text, first.to(cursor.last().span));
            while !cursor.is_done() && cursor.peek(0).span.end <= span.end {
                cursor.take(1);
            }
            (!is_joined && (ends || has_tail || is_sure)).then_some(Wish { secrecy, span })
        })
    }
}

fn name_end(cursor: &Cursor, known: &dyn Known, opens_roll: bool) -> Option<usize> {
    let is_value = opens_roll || matches!(cursor.last().kind, Kind::Symbol('+' | '-' | '*' | '/'));
    let rest = cursor.rest();
    known.name_length(rest.of(cursor.text), is_value).map(|length| rest.start + length)
}

/// Reads the longest phrase that names an audience, and tells whether it is a wish wherever it stands.
fn audience(cursor: &mut Cursor) -> Option<(Secrecy, bool)> {
    let lists = [
        (&WORDS.audiences, Secrecy::Gm),
        (&WORDS.gm_audiences, Secrecy::Gm),
        (&WORDS.private_audiences, Secrecy::Private),
        (&WORDS.blind_audiences, Secrecy::Blind),
    ];
    let found = lists.into_iter().filter_map(|(list, secrecy)| {
        cursor.peeking(|cursor| cursor.eat_phrase(&[list]).then_some((cursor.at, secrecy)))
    });
    let (end, secrecy) = found.max_by_key(|&(end, _)| end)?;
    let is_sure = cursor.eat_phrase(&[&WORDS.gm_audiences]);
    cursor.at = end;
    Some((secrecy, is_sure))
}

/// Reads the `only` of `gm only` or `gm-only`.
fn tail(cursor: &mut Cursor) -> Option<()> {
    _ = cursor.eat('-') || cursor.eat('_') || cursor.eat('\'');
    cursor.eat_phrase(&[&WORDS.secrecy_tails]).then_some(())
}

/// Reads one of [`FLAGS`], or a `p` after a `;` or a repeat, as it only works at the very start.
fn flag(cursor: &mut Cursor) -> Option<Wish> {
    let span = cursor.chunk();
    let typed = span.of(cursor.text);
    let secrecy = match FLAGS.into_iter().find(|(flags, _)| flags.contains(&typed)) {
        Some((_, secrecy)) if cursor.at_gap() => secrecy,
        _ => (typed == "p" && matches!(cursor.last().kind, Kind::Symbol(';' | '#'))).then_some(Secrecy::Private)?,
    };
    cursor.take(typed.len());
    Some(Wish { secrecy, span })
}

/// Takes in the marks of `(gm)`, `*secret*`, `@gm`, `--blind`, `// gm`, `, blind` and `blind!`.
fn with_punctuation(text: &str, span: Span) -> Span {
    let before = Span::new(0, span.start).of(text);
    let after = Span::new(span.end, text.len()).of(text);
    let pairs = [("(", ")"), ("**", "**"), ("*", "*"), ("_", "_"), ("\"", "\"")];
    if let Some((mark, _)) = pairs.iter().find(|(opener, closer)| before.ends_with(opener) && after.starts_with(closer))
    {
        return Span::new(span.start - mark.len(), span.end + mark.len());
    }
    let marks = before.trim_end_matches(['@', '-', '/']);
    let set_off = [",", " //", " -"].iter().find_map(|mark| marks.trim_end().strip_suffix(mark));
    let closer = [":", " :", "!", "?", "."].into_iter().find(|mark| after.starts_with(mark));
    Span::new(set_off.unwrap_or(marks).len(), span.end + closer.map_or(0, str::len))
}

/// Reads `# gm only`. A single word there stays a label, and so do several in quotes.
fn whole_label(cursor: &mut Cursor) -> Option<Wish> {
    let span = cursor.rest();
    (cursor.at_gap() && (cursor.eat('#') || cursor.eat('!'))).then_some(())?;
    let label = cursor.rest().of(cursor.text).trim_end();
    (label.contains(' ') && label.chars().all(|c| c.is_alphabetic() || c == ' ')).then_some(())?;
    let ErrorKind::Secret { secrecy, without } = refuse_wishes(label, &NoNames).err()?.kind else { return None };
    cursor.take(cursor.tokens.len());
    without.is_empty().then_some(Wish { secrecy, span })
}

/// Reads a pasted `visibility: blind`, which is a wish even in a label.
fn option(cursor: &mut Cursor) -> Option<Wish> {
    let start = cursor.peek(0).span;
    cursor.eat_word(&WORDS.visibility_options).then_some(())?;
    if matches!(cursor.kind(), Kind::Symbol(':') | Kind::Compare(_)) {
        cursor.take(1);
    }
    let (secrecy, _) = audience(cursor)?;
    cursor.attempt(tail);
    Some(Wish { secrecy, span: start.to(cursor.last().span) })
}

fn command(cursor: &mut Cursor) -> Option<Wish> {
    let start = cursor.peek(0).span;
    (cursor.eat('/') || cursor.eat('!')).then_some(())?;
    let (_, secrecy) = COMMANDS.into_iter().find(|(names, _)| cursor.eat_phrase(&[names]))?;
    Some(Wish { secrecy, span: start.to(cursor.last().span) })
}
