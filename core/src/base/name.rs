//! Players' names.

use serde::{Deserialize, Serialize};

/// A player's name: one line of plain text, at most 12 characters. Whatever is given is cut down to that.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The most characters in a name. A longer one would not fit on the score line.
    const LIMIT: usize = 12;

    /// The name as text, which may be empty.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        let visible = typed.chars().filter(|&letter| !is_invisible(letter));
        let name: String = visible.skip_while(|letter| letter.is_whitespace()).take(Self::LIMIT).collect();
        Self(name.trim_end().into())
    }
}

/// Whether this is a control or format character, which could reorder or break the text around a name.
fn is_invisible(letter: char) -> bool {
    let is_format = matches!(
        letter,
        '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}'
    );
    letter.is_control() || is_format
}
