//! Generates the licence notices that the About page shows: each licence's text once, with all that is used under it.

mod crates;
mod others;
mod text;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Serialize;
use spdx::{Expression, LicenseId, Licensee, ParseMode};

/// Where the notices go. `core/src/screens/licences.rs` reads them.
pub const FILE: &str = "core/licences.json";

/// The licences that the app may ship under. Where a component offers a choice, the earliest is taken.
const ACCEPTED: [&str; 7] =
    ["Apache-2.0", "MIT", "ISC", "BSD-3-Clause", "Unicode-3.0", "CDLA-Permissive-2.0", "MPL-2.0"];

/// A library or a set of data that ships.
#[derive(Debug, Clone, Serialize)]
struct Component {
    name: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    #[serde(skip)]
    licence: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    copyright: Vec<String>,
    /// The address of its source code.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

#[derive(Serialize)]
struct Licence {
    id: &'static str,
    name: &'static str,
    components: Vec<Component>,
    paragraphs: Vec<String>,
}

/// What [`FILE`] should hold. It has no versions, so it changes only when a notice does.
pub fn generate() -> Result<String> {
    let mut components = others::built_in();
    components.extend(others::android_libraries(&crate::read("android/app/gradle.lockfile")?)?);
    components.extend(crates::shipped()?);

    let mut by_licence: BTreeMap<LicenseId, Vec<Component>> = BTreeMap::new();
    for component in components {
        let chosen = choose(&component.licence);
        for id in chosen.with_context(|| format!("{} is under '{}'", component.name, component.licence))? {
            // Only a copyleft licence asks that its users be told where the source is.
            let source = if id.is_copyleft() { component.source.clone() } else { None };
            by_licence.entry(id).or_default().push(Component { source, ..component.clone() });
        }
    }
    let licences: Vec<Licence> = by_licence
        .into_iter()
        .map(|(id, components)| Licence {
            id: id.name,
            name: id.full_name,
            components,
            paragraphs: text::paragraphs(id.text()),
        })
        .collect();
    Ok(serde_json::to_string_pretty(&licences)? + "\n")
}

/// The fewest accepted licences that satisfy an SPDX expression.
fn choose(expression: &str) -> Result<Vec<LicenseId>> {
    let accepted = ACCEPTED.into_iter().map(Licensee::parse).collect::<Result<Vec<_>, _>>()?;
    let required = Expression::parse_mode(expression, ParseMode::LAX)?.minimized_requirements(&accepted)?;
    Ok(required.iter().filter_map(|requirement| requirement.license.id()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_notices_are_those_of_the_lock_files() {
        let is_current = crate::read(FILE).unwrap() == generate().unwrap();
        assert!(is_current, "{FILE} is stale: run `cargo run --package fivefold-stores -- licences`");
    }

    #[test]
    fn one_of_a_choice_is_taken_and_all_of_a_combination() {
        let names = |expression| choose(expression).unwrap().iter().map(|id| id.name).collect::<Vec<_>>();
        assert_eq!(names("MIT/Apache-2.0"), ["Apache-2.0"]);
        assert_eq!(names("(MIT OR Apache-2.0) AND Unicode-3.0"), ["Apache-2.0", "Unicode-3.0"]);
        assert!(choose("GPL-3.0-only").is_err());
    }
}
