//! The messages that take the place of a board's tools: a result, a hint that found nothing, or the first-time tip.

use super::Context;
use super::board::rewind_button;
use crate::catalog::{GameId, Slot};
use crate::game::{Feature, GameMessage, Verdict};
use crate::i18n::say;
use crate::navigation::Action;
use crate::session::{Activity, Aid, Rewind, Session, Stop};
use crate::ui::{Command, Panel};

pub(super) fn panel(context: &Context, slot: Slot, session: &dyn Session, activity: Activity) -> Option<Panel> {
    match activity {
        Activity::Stopped(stop) => Some(result(context, slot, session, stop)),
        Activity::Stuck { is_proved, last_winnable } => Some(stuck(context, slot, is_proved, last_winnable)),
        Activity::DealFailed => Some(deal_failed(context, slot)),
        Activity::Playing { .. } => tip(context, slot.game),
        Activity::Watching | Activity::Replaying(_) => None,
    }
}

fn result(context: &Context, slot: Slot, session: &dyn Session, stop: Stop) -> Panel {
    let game = slot.game;
    let next_level = next_level(game, session);
    let mut commands = Vec::new();
    if let Some(level) = next_level {
        commands.push(context.command("level-next", &Action::Level(game, level)));
    }
    if session.standing().verdict.is_some() {
        commands.push(context.command("play-again", &Action::Again(slot)));
    }
    if let Some((label, onward)) = stop.onward {
        commands.push(Command::new(label, &Action::Play(slot, onward)));
    }
    if game.offers(Feature::Analysis) {
        let replay = context.command(&game.message(GameMessage::Replay), &Action::Aid(slot, Aid::Replay));
        commands.push(replay.enabled_if(stop.is_analysed));
    }
    if next_level.is_none() && session.can_rewind(Rewind::Undo) {
        commands.push(rewind_button(context, slot, Rewind::Undo));
    }
    let text = match context.saves.place(slot) {
        Some(place) => format!("{} {}", stop.text, say!(context.text, "place", place = place)),
        None => stop.text,
    };
    Panel { title: stop.title, text, commands }
}

/// The level that winning this one has opened, if there is one.
fn next_level(game: GameId, session: &dyn Session) -> Option<u16> {
    let level = session.level()?;
    let is_won = session.standing().verdict == Some(Verdict::Won);
    (is_won && level < game.about().campaign?.last()).then(|| level + 1)
}

fn stuck(context: &Context, slot: Slot, is_proved: bool, last_winnable: Option<usize>) -> Panel {
    let title = if is_proved { say!(context.text, "hint-lost") } else { say!(context.text, "hint-unknown") };
    let mut panel = Panel { title, text: String::new(), commands: Vec::new() };
    if let Some(moves) = last_winnable {
        panel.text = say!(context.text, "hint-back", moves = moves);
        panel.commands.push(context.command("hint-go-back", &Action::Aid(slot, Aid::GoBack)));
    }
    panel.commands.push(context.command("hint-play-on", &Action::Aid(slot, Aid::Stop)));
    panel
}

fn deal_failed(context: &Context, slot: Slot) -> Panel {
    Panel {
        title: say!(context.text, "deal-failed"),
        text: say!(context.text, "deal-failed-detail"),
        commands: vec![context.command("deal-again", &Action::Again(slot))],
    }
}

/// The tip that is shown until the first move of the first game. The board can be played under it.
fn tip(context: &Context, game: GameId) -> Option<Panel> {
    if context.saves.settings().introduced.contains(&game) {
        return None;
    }
    Some(Panel {
        title: say!(context.text, "guide"),
        text: context.words(game, GameMessage::Tip),
        commands: vec![context.command("got-it", &Action::Introduced(game))],
    })
}
