//! UniFFI reads docs only from the declarations in `types.rs`, so they are copies. This keeps the copies true.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const TYPES: &str = include_str!("../src/types.rs");

/// The lines of a source's doc comments, without the brackets of rustdoc's links.
fn doc_lines(source: &str) -> impl Iterator<Item = String> {
    source.lines().filter_map(|line| line.trim().strip_prefix("///")).map(|line| line.replace(['[', ']'], ""))
}

fn read_doc_lines(folder: &Path, lines: &mut BTreeSet<String>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            read_doc_lines(&path, lines)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            lines.extend(doc_lines(&fs::read_to_string(path)?));
        }
    }
    Ok(())
}

#[test]
fn every_type_that_crosses_to_the_shells_has_docs() {
    let lines: Vec<&str> = TYPES.lines().collect();
    let declarations: Vec<&[&str]> =
        lines.windows(3).filter(|lines| lines[1].starts_with("#[uniffi::remote")).collect();
    assert!(!declarations.is_empty());
    for lines in declarations {
        assert!(lines[0].starts_with("///"), "{} has no docs", lines[2]);
    }
}

#[test]
fn those_docs_are_the_cores() {
    let mut originals = BTreeSet::new();
    read_doc_lines(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/src"), &mut originals).unwrap();
    let strays: Vec<String> = doc_lines(TYPES).filter(|line| !originals.contains(line)).collect();
    assert_eq!(strays, [""; 0]);
}
