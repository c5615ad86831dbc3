//! The licence notices of everything that ships: a list of licences, and a page for each.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Context;
use crate::base::packed;
use crate::i18n::say;
use crate::navigation::{Action, Route};
use crate::ui::{Block, Item, Page};

/// The crate's `licences.json`, which is generated from the lock files as docs/releasing.md describes.
static LICENCES: LazyLock<Vec<Licence>> =
    LazyLock::new(|| serde_json::from_slice(&packed!("licences.json")).expect("the tests open every licence"));

/// A licence, with all that is used under it.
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

/// Unpacks the notices, so that the first look at them does not have to.
pub(crate) fn warm_up() {
    LazyLock::force(&LICENCES);
}

pub(super) fn list_page(context: &Context) -> Page {
    let row = |(index, licence): (usize, &Licence)| Item::Entry {
        badge: None,
        title: licence.name.clone(),
        detail: Some(say!(context.text, "licence-count", count = licence.components.len())),
        value: None,
        action: Some(Action::Open(Route::Licence(index)).encode()),
    };
    context.page("licences", None, vec![Block::plain(LICENCES.iter().enumerate().map(row).collect())])
}

/// The page of the licence at this place in the list, if there is one.
pub(super) fn licence_page(context: &Context, index: usize) -> Option<Page> {
    let licence = LICENCES.get(index)?;
    let components = licence.components.iter().map(|component| component_row(context, component)).collect();
    let terms = licence.paragraphs.iter().map(|paragraph| Item::Prose { text: paragraph.clone() }).collect();
    let blocks = vec![context.block("licence-covers", components), context.block("licence-terms", terms)];
    Some(Page::new(licence.id.clone(), context.theme(None).palette(), blocks))
}

fn component_row(context: &Context, component: &Component) -> Item {
    let mut lines = component.copyright.clone();
    if let Some(address) = &component.source {
        lines.push(say!(context.text, "licence-source", address = address.as_str()));
    }
    let detail = (!lines.is_empty()).then(|| lines.join("\n"));
    Item::Entry { badge: None, title: component.name.clone(), detail, value: None, action: None }
}
