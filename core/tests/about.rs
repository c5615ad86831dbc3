//! The About page and the licence notices, as a player reaches them.
#![expect(clippy::unwrap_used, reason = "the helpers are test code too")]

use fivefold::{Arcade, Device, Effect, Error, Item, Page, Screen};
use tempfile::TempDir;

fn open(language: &str) -> (Arcade, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let languages = vec![language.into()];
    let device = Device { languages, today: "2026-12-31".into(), dark: false, reduced_motion: false };
    (Arcade::open(folder.path().into(), device, None).unwrap(), folder)
}

fn page(arcade: &mut Arcade, route: &str) -> Page {
    arcade.visit(route).unwrap();
    let Screen::Listing { page } = arcade.screen(route).unwrap() else { panic!("{route} is a board") };
    page
}

fn items(page: &Page) -> impl Iterator<Item = &Item> {
    page.blocks.iter().flat_map(|block| &block.items)
}

/// Presses the row with this title, and gives the page that opens.
fn press(arcade: &mut Arcade, from: &Page, label: &str) -> Page {
    let action = items(from).find_map(|item| match item {
        Item::Entry { title, action, .. } if title == label => action.as_ref(),
        _ => None,
    });
    let Some(Effect::Open { route }) = arcade.perform(action.expect(label), "").unwrap() else {
        panic!("{label} opens nothing")
    };
    page(arcade, &route)
}

/// All that the page's rows say.
fn words(page: &Page) -> String {
    let mut words = Vec::new();
    for item in items(page) {
        match item {
            Item::Prose { text } => words.push(text),
            Item::Entry { title, detail, value, .. } => words.extend([title].into_iter().chain(detail).chain(value)),
            _ => {}
        }
    }
    words.into_iter().cloned().collect::<Vec<_>>().join("\n")
}

#[test]
fn the_settings_lead_to_the_version_the_privacy_statement_and_every_licence() {
    for (language, about, licences, promise) in
        [("en", "About", "Open-source licences", "no tracking"), ("zh", "关于", "开源许可证", "不追踪")]
    {
        let (mut arcade, _folder) = open(language);
        let settings = page(&mut arcade, "settings");
        let about = press(&mut arcade, &settings, about);
        for expected in [env!("CARGO_PKG_VERSION"), promise, "wss://", "iCloud"] {
            assert!(words(&about).contains(expected), "{expected} in {language}");
        }
        let list = press(&mut arcade, &about, licences);
        assert!(items(&list).count() > 1);
        for item in items(&list) {
            let Item::Entry { title, .. } = item else { panic!("{item:?} is no licence") };
            let licence = press(&mut arcade, &list, title);
            assert!(licence.blocks.iter().all(|block| !block.items.is_empty()), "{title}");
            assert!(!words(&licence).contains("<year>"), "{title} has a blank to fill in");
        }
    }
}

#[test]
fn each_kind_of_component_is_under_its_licence_with_the_terms() {
    let (mut arcade, _folder) = open("en");
    let list = page(&mut arcade, "licences");
    for (licence, expected) in [
        ("Apache License 2.0", &["Rust standard library", "(JNA)", "AndroidX", "Kotlin", "rustls", "END OF TERMS"][..]),
        ("MIT License", &["libffi", "Anthony Green", "Tokio Contributors", "Permission is hereby granted"]),
        ("Mozilla Public License 2.0", &["uniffi", "Source code: https://", "6. Disclaimer of Warranty"]),
        ("Community Data License Agreement Permissive 2.0", &["Mozilla’s root certificates", "Data Recipient"]),
    ] {
        let words = words(&press(&mut arcade, &list, licence));
        for expected in expected {
            assert!(words.contains(expected), "{licence} lacks {expected}");
        }
    }
}

#[test]
fn a_licence_that_is_not_there_is_refused() {
    let (mut arcade, _folder) = open("en");
    for route in ["licence:99", "licence:-1", "licence:MIT", "licence", "about:1"] {
        assert!(matches!(arcade.screen(route), Err(Error::Route(named)) if named == route), "{route}");
    }
}
