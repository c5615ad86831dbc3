//! The licence notices of everything that ships: a list of licences, and a page for each.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Block, Item, Page};
use crate::app::Arcade;
use crate::base::packed;
use crate::i18n::say;
use crate::navigation::{Action, Route};

/// The crate's `licences.json`, which is generated from the lock files as docs/releasing.md describes.
static LICENCES: LazyLock<Vec<Licence>> =
    LazyLock::new(|| serde_json::from_slice(&packed!("licences.json")).expect("the tests open every licence"));

#[derive(Deserialize)]
struct Licence {
    /// The SPDX identifier, such as `Apache-2.0`.
    id: String,
    /// The full name.
    name: String,
    components: Vec<Component>,
    paragraphs: Vec<String>,
}

/// A library or a set of data that is used under a licence.
#[derive(Deserialize)]
struct Component {
    name: String,
    #[serde(default)]
    copyright: Vec<String>,
    /// Where its source code is, if the licence wants that said.
    source: Option<String>,
}

impl Arcade {
    pub(super) fn licences_page(&self) -> Page {
        let entry = |(index, licence): (usize, &Licence)| Item::Entry {
            badge: None,
            title: licence.name.clone(),
            detail: Some(say!(self.text, "licence-count", count = licence.components.len())),
            value: None,
            action: Some(Action::Open(Route::Licence(index)).encode()),
        };
        let list = Block { heading: None, items: LICENCES.iter().enumerate().map(entry).collect() };
        Page::new(say!(self.text, "licences"), self.theme(None).palette(), vec![list])
    }

    /// The page of the licence at this place in the list, if there is one.
    pub(super) fn licence_page(&self, index: usize) -> Option<Page> {
        let licence = LICENCES.get(index)?;
        let components = Block {
            heading: Some(say!(self.text, "licence-covers")),
            items: licence.components.iter().map(|component| self.component_entry(component)).collect(),
        };
        let terms = Block {
            heading: Some(say!(self.text, "licence-terms")),
            items: licence.paragraphs.iter().map(|paragraph| Item::Prose { text: paragraph.clone() }).collect(),
        };
        Some(Page::new(licence.id.clone(), self.theme(None).palette(), vec![components, terms]))
    }

    fn component_entry(&self, component: &Component) -> Item {
        let mut lines = component.copyright.clone();
        if let Some(address) = &component.source {
            lines.push(say!(self.text, "licence-source", address = address.as_str()));
        }
        let detail = (!lines.is_empty()).then(|| lines.join("\n"));
        Item::Entry { badge: None, title: component.name.clone(), detail, value: None, action: None }
    }
}
