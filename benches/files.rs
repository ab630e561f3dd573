//! The memory and the time that the readers of sheets and tables take on the costliest files that we could make.
//!
//! `cargo bench --bench files`. The baseline is serde_json alone, on the first of those files.

use std::fmt::Debug;
use std::time::Instant;

use miniz_oxide::deflate::compress_to_vec_zlib;
use peak_alloc::PeakAlloc;
use pipseal::internals::import::{sheet, table};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// As many numbered pieces as the largest file has room for.
fn filled(start: &str, piece: impl Fn(usize) -> String, end: &str) -> Vec<u8> {
    let mut file = start.to_owned();
    for piece in (1..).map(piece) {
        if file.len() + piece.len() + end.len() > sheet::MOST_BYTES as usize {
            break;
        }
        file += &piece;
    }
    (file + end).into()
}

fn measure<T, E: Debug>(name: &str, file: &[u8], read: impl Fn(&[u8]) -> Result<T, E>) {
    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let start = Instant::now();
    let outcome = read(file).map_or_else(|cause| format!("{cause:?}"), |_| "read".into());
    let (size, peak) = (megabytes(file.len()), megabytes(HEAP.peak_usage() - before));
    println!("{name:<32}{size:>5.1} MB, peak{peak:>6.1} MB,{:>6} ms  {outcome:.30}", start.elapsed().as_millis());
}

fn main() {
    let dense = filled("{\"build\": [", |_| "0,".into(), "0]}");
    measure("baseline: dense JSON", &dense, |file| serde_json::from_slice::<serde_json::Value>(file));

    let sheet = |name: &str, file: &[u8]| measure(&format!("sheet: {name}"), file, sheet::read);
    sheet("dense JSON", &dense);
    let actor = r#"{"type": "character", "items": [], "system": {"abilities": {}, "skills": {"ste": {}}"#;
    sheet("actor of many keys", &filled(actor, |n| format!(",\"{n:024}\":\"aaaaaa\""), "}}"));
    sheet("empty cells", format!("{}\nluck,1", ",".repeat(2_000_000)).as_bytes());
    let head = b"%PDF-1.7\n1 0 obj <</Type/ObjStm/Filter/FlateDecode/First 0>> stream\n";
    let bomb = [head, &compress_to_vec_zlib(&vec![b' '; 500_000_000], 1)[..], b"endstream endobj %%EOF"].concat();
    sheet("PDF that unpacks to 500 MB", &bomb);
    sheet("PDF of many objects", &filled("%PDF-1.7\n", |n| format!("{n} 0 obj 1 endobj\n"), "%%EOF"));
    sheet("PDF of unended objects", &filled("%PDF-1.7\n", |_| "1 0 obj<<>>stream endstream ".into(), "endobj %%EOF"));

    let table = |name: &str, file: &[u8]| measure(&format!("table: {name}"), file, |file| table::read(file, None));
    table("dense JSON", &dense);
    table("JSON of many keys", &filled("{\"a\":1", |n| format!(",\"{n}\":\"ab\""), "}"));
    table("longest list", &filled("", |n| format!("{n}. {}\n", "word ".repeat(105)), ""));
    table("many cells", &filled("d1000000,Loot\n", |n| format!("{n},rope\n"), ""));
    table("HTML of many attributes", &filled("<table", |n| format!(" a{n}"), "></table>"));
    table("Markdown of open links", &filled("d100|Loot\n-|-\n", |n| format!("{n}|{}\n", "*a [b](".repeat(9_000)), ""));
}
