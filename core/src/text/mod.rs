//! The catalogue: every word that a player reads, in Fluent. The app's messages are here, and each game's in its folder.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use jiff::civil::Date;

use crate::Cell;
use crate::games::GAMES;

/// Fluent source for each of [`LANGUAGES`].
pub(crate) type Resources = [&'static str; LANGUAGES.len()];

/// The first is for people whose language we do not speak.
const LANGUAGES: [&str; 2] = ["en", "zh"];

/// The message files beside the calling source file.
macro_rules! resources {
    () => {
        [include_str!("en.ftl"), include_str!("zh.ftl")]
    };
}
pub(crate) use resources;

/// A message from the catalogue: `say!(text, "popstar-level", level = 3)`.
macro_rules! say {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format(
            $id,
            &FromIterator::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([$((stringify!($name), $value.into())),*]),
        )
    };
}
pub(crate) use say;

/// The catalogue in one language.
pub(crate) struct Text {
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// In the first of the person's languages (BCP 47 tags) that we speak.
    pub fn new(preferred: &[String]) -> Self {
        let spoken = |tag: &String| {
            let language = tag.split(['-', '_']).next()?;
            LANGUAGES.iter().position(|ours| ours.eq_ignore_ascii_case(language))
        };
        let language = preferred.iter().find_map(spoken).unwrap_or(0);
        let mut bundle = FluentBundle::new_concurrent(LANGUAGES[language].parse().into_iter().collect());
        // No language of ours runs right to left, and some screen readers stumble on the isolation marks.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            let parsed = FluentResource::try_new(source.to_owned());
            debug_assert!(parsed.is_ok(), "{:?}", parsed.as_ref().map_err(|(_, errors)| errors).err());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        }
        Self { bundle }
    }

    /// Use [`say!`]. A missing message or argument fails any test that meets it; a player would see its id.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let said = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(said.is_some() && errors.is_empty(), "the message {id} is missing or broken: {errors:?}");
        said.map_or_else(|| id.to_owned(), String::from)
    }

    pub fn date(&self, date: Date) -> String {
        say!(self, "date", year = date.year(), month = date.month(), day = date.day())
    }

    /// The cell as people count, from 1.
    pub fn cell(&self, cell: Cell) -> String {
        say!(self, "cell", row = cell.row + 1, column = cell.column + 1)
    }
}

fn sources(language: usize) -> impl Iterator<Item = &'static str> {
    let own: Resources = resources!();
    GAMES
        .iter()
        .map(move |game| game.about().messages[language])
        .chain([own[language], crate::rooms::MESSAGES[language]])
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the variables and the selector's keys in it.
    fn outline(language: usize) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in sources(language).flat_map(str::lines).filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(" =").next().unwrap();
                assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} is there twice");
            }
            let names = line.split(['$', '[']).skip(1).filter_map(|rest| rest.split([' ', ']']).next());
            // Languages differ in their plurals and in how they write months.
            let shared = names.filter(|name| !["one", "other"].contains(name) && name.parse::<u8>().is_err());
            messages.entry(id).or_default().extend(shared);
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_arguments() {
        for (language, tag) in LANGUAGES.iter().enumerate() {
            let (ours, english, text) = (outline(language), outline(0), Text::new(&[(*tag).into()]));
            for id in ours.keys().chain(english.keys()) {
                assert_eq!(ours.get(id), english.get(id), "{id} in {tag}");
                assert!(text.bundle.has_message(id), "{id} in {tag} does not parse");
            }
        }
    }

    #[test]
    fn the_first_language_that_we_speak_is_used() {
        let name =
            |tags: &[&str]| say!(Text::new(&tags.iter().map(|&tag| tag.into()).collect::<Vec<_>>()), "gomoku-name");
        assert_eq!(
            [name(&["fr-FR", "zh-Hans-CN", "en"]), name(&["en", "zh"]), name(&["fr"])],
            ["五子棋", "Gomoku", "Gomoku"]
        );
    }
}
