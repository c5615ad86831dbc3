//! Holds the core's source to its layers, as docs/architecture.md draws them.
#![expect(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::fs;
use std::path::{Path, PathBuf};

/// The files outside `games/` that may name a game: the list of games, and the released interface to Ludo's rooms.
const MAY_NAME_GAMES: [&str; 2] = ["catalog/list.rs", "rooms/"];

/// One file of the library, without its comments and its tests.
struct Source {
    /// Its path within `src`.
    path: String,
    code: String,
}

impl Source {
    fn new(path: &str, text: &str) -> Self {
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines: Vec<&str> = before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        Self { path: path.into(), code: lines.join("\n") }
    }

    /// The modules that lead to this file, from the crate's root.
    fn modules(&self) -> Vec<&str> {
        self.path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect()
    }

    /// Each path that starts with `crate` or `super`, as its modules from the crate's root.
    fn imports(&self) -> Vec<Vec<&str>> {
        let paths = self.code.split(|letter: char| !letter.is_alphanumeric() && !"_:{".contains(letter));
        let mut imports = Vec::new();
        for path in paths.filter(|path| path.starts_with("crate::") || path.starts_with("super::")) {
            let mut modules = self.modules();
            for segment in path.split("::") {
                match segment {
                    "crate" => modules.clear(),
                    "super" => modules.truncate(modules.len() - 1),
                    name => modules.push(name),
                }
            }
            imports.push(modules);
        }
        imports
    }
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources() -> Vec<Source> {
    let mut sources = Vec::new();
    let mut folders = vec![src()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.strip_prefix(src()).unwrap().to_string_lossy().replace('\\', "/");
            if path.is_dir() && name != "bin" {
                folders.push(path);
            } else if name.ends_with(".rs") && !name.ends_with("tests.rs") && name != "lib.rs" {
                sources.push(Source::new(&name, &fs::read_to_string(path).unwrap()));
            }
        }
    }
    assert!(sources.len() > 100, "the source was not found");
    sources
}

/// The modules that a file declares, in its order.
fn declared_in(file: &str) -> Vec<String> {
    let text = fs::read_to_string(src().join(file)).unwrap();
    text.lines().filter_map(|line| Some(line.split_once("mod ")?.1.strip_suffix(';')?.to_owned())).collect()
}

/// The imports by which a child of `parent` reaches a later one of the `layers`, or a name that is no layer's.
fn upward_imports(sources: &[Source], parent: &[&str], layers: &[String]) -> Vec<String> {
    let height = |modules: &[&str]| layers.iter().position(|layer| modules.get(parent.len()) == Some(&layer.as_str()));
    let mut upward = Vec::new();
    for source in sources.iter().filter(|source| source.modules().starts_with(parent)) {
        for import in source.imports().into_iter().filter(|import| import.starts_with(parent)) {
            if height(&import).is_none_or(|imported| Some(imported) > height(&source.modules())) {
                upward.push(format!("{} uses {}", source.path, import.join("::")));
            }
        }
    }
    upward
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    assert_eq!(upward_imports(&sources(), &[], &declared_in("lib.rs")), [""; 0]);
}

#[test]
fn so_does_each_part_of_multiplayer() {
    assert_eq!(upward_imports(&sources(), &["multiplayer"], &declared_in("multiplayer/mod.rs")), [""; 0]);
}

#[test]
fn the_check_finds_an_upward_import_however_it_is_written() {
    let layers = ["low", "high"].map(String::from);
    for code in
        ["use crate::high::Thing;", "super::super::high::run();", "use crate::{high, low};", "use crate::Thing;"]
    {
        assert_eq!(upward_imports(&[Source::new("low/file.rs", code)], &[], &layers).len(), 1, "{code}");
    }
    assert_eq!(upward_imports(&[Source::new("high/mod.rs", "use crate::low::Thing;")], &[], &layers), [""; 0]);
}

#[test]
fn no_code_outside_a_games_folder_names_it() {
    let sources = sources();
    for game in declared_in("games/mod.rs") {
        let spellings = [game.clone(), game.replace('_', ""), game.replace('_', "-")];
        for source in &sources {
            let is_own = source.path.starts_with(&format!("games/{game}/")) || source.path == "games/mod.rs";
            if is_own || MAY_NAME_GAMES.iter().any(|allowed| source.path.starts_with(allowed)) {
                continue;
            }
            let code = source.code.to_lowercase();
            let mut words = code.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter));
            let named = words.find(|word| spellings.iter().any(|spelling| word.starts_with(spelling.as_str())));
            assert_eq!(named, None, "in {}", source.path);
        }
    }
}

#[test]
fn the_protocol_of_rooms_does_no_io() {
    for source in sources().iter().filter(|source| source.path.starts_with("multiplayer/protocol/")) {
        for name in ["tokio", "std::fs", "std::io", "std::thread", "std::time", "crate::storage"] {
            assert!(!source.code.contains(name), "{} uses {name}", source.path);
        }
    }
}
