//! Finds the `[[ ]]` in a sentence or in a table's row.

use crate::engine::notation::Span;

/// The place of what stands within each `[[ ]]`. Brackets inside it pair up, as in `[[2d6[fire]]]`.
pub fn find(text: &str) -> Vec<Span> {
    let bytes = text.as_bytes();
    let mut holes: Vec<Span> = Vec::new();
    let mut open = Vec::new();
    for (at, byte) in bytes.iter().enumerate() {
        match byte {
            b'[' => open.push(at),
            b']' => {
                let Some(inner) = open.pop() else { continue };
                let is_doubled =
                    open.last().is_some_and(|outer| outer + 1 == inner) && bytes.get(at + 1) == Some(&b']');
                let is_taken = holes.last().is_some_and(|last| last.start == inner + 2 && last.end + 1 == at);
                if is_doubled && !is_taken {
                    holes.truncate(holes.partition_point(|earlier| earlier.start < inner));
                    holes.push(Span::new(inner + 1, at));
                }
            }
            _ => {}
        }
    }
    holes
}

/// The words before each of the `holes`, and then those after the last.
pub fn between<'t>(text: &'t str, holes: &[Span]) -> Vec<&'t str> {
    let starts = [0].into_iter().chain(holes.iter().map(|hole| hole.end + 2));
    let ends = holes.iter().map(|hole| hole.start - 2).chain([text.len()]);
    starts.zip(ends).map(|(start, end)| Span::new(start, end).of(text)).collect()
}
