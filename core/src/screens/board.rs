//! The screen around a board.

use serde_json::Value;

use super::{Context, panel};
use crate::catalog::{GameId, Slot, SlotKind};
use crate::game::{Feature, GameMessage, Ranking};
use crate::i18n::say;
use crate::navigation::{Action, Route};
use crate::session::{Activity, Aid, BoardNode, Progress, Rewind, Session, Step};
use crate::ui::{Board, Command, Figure, Icon, Page, Spot};

/// The board's screen; `None` until the slot has a game.
pub(super) fn board(context: &Context, slot: Slot) -> Option<Board> {
    let session = context.session(slot)?;
    let report = session.report(context.text);
    let mut figures = report.figures;
    if slot.game.about().ranking == Ranking::MostPoints {
        let record = context.saves.scoreboard(slot).and_then(|scoreboard| scoreboard.top.first());
        let best = record.map_or(0, |result| result.standing.score);
        figures.push(Figure::new(say!(context.text, "best"), best.max(report.score)));
    }
    Some(Board {
        title: title(context, slot, session),
        palette: context.theme(Some(slot.game)).palette(),
        figures,
        status: report.status,
        tools: tools(context, slot, &report.activity),
        panel: panel::panel(context, slot, session, report.activity),
        menu: menu(context, slot),
    })
}

/// More about the game on a board; `None` in a game that offers no details.
pub(super) fn details_page(context: &Context, slot: Slot) -> Option<Page> {
    if !slot.game.offers(Feature::Details) {
        return None;
    }
    let theme = context.theme(Some(slot.game));
    let blocks = match context.session(slot) {
        Some(session) => session.details(context.text, theme),
        // A room can be left while this page is in front.
        None => slot.game.factory().showcase().details(context.text, theme),
    };
    Some(context.page(&slot.game.message(GameMessage::Details), Some(slot.game), blocks))
}

/// A board's accessibility nodes, with each move as a command.
pub(crate) fn spots(slot: Slot, nodes: Vec<BoardNode>) -> Vec<Spot> {
    let command = |(label, chosen): (String, Value)| Command::new(label, &Action::Play(slot, chosen));
    let spot = |node: BoardNode| Spot {
        area: node.area,
        label: node.label,
        tap: node.tap.map(command),
        others: node.others.into_iter().map(command).collect(),
    };
    nodes.into_iter().map(spot).collect()
}

/// The button for a jump through the history, which is enabled if the jump can be made.
pub(super) fn rewind_button(context: &Context, slot: Slot, rewind: Rewind) -> Command {
    let message = match rewind {
        Rewind::Undo => "undo",
        Rewind::Redo => "redo",
        Rewind::Retry => "retry",
    };
    let can_rewind = context.session(slot).is_some_and(|session| session.can_rewind(rewind));
    context.command(message, &Action::Rewind(slot, rewind)).enabled_if(can_rewind)
}

/// The tools that lead to the pages which the game offers under its board.
pub(super) fn page_tools(context: &Context, slot: Slot) -> Vec<Command> {
    let mut tools = Vec::new();
    if slot.game.offers(Feature::GuideButton) {
        tools.push(context.link("guide", Route::Guide(slot.game)).with_icon(Icon::Guide));
    }
    if slot.game.offers(Feature::Details) {
        let label = slot.game.message(GameMessage::Details);
        tools.push(context.link(&label, Route::Details(slot)).with_icon(Icon::Chart));
    }
    tools
}

fn title(context: &Context, slot: Slot, session: &dyn Session) -> String {
    let name = context.words(slot.game, GameMessage::Name);
    match session.level() {
        Some(level) => say!(context.text, "level-title", game = name, level = level),
        None if slot.kind == SlotKind::Daily => say!(context.text, "daily-title", game = name),
        None => name,
    }
}

fn tools(context: &Context, slot: Slot, activity: &Activity) -> Vec<Command> {
    if let Activity::Replaying(progress) = *activity {
        return replay_tools(context, slot, progress);
    }
    let game = slot.game;
    let aid = |message, aid, icon| context.command(message, &Action::Aid(slot, aid)).with_icon(icon);
    let can_ask = matches!(activity, Activity::Playing { awaits_person: true });

    let mut tools = Vec::new();
    if game.offers(Feature::Undo) {
        tools.push(rewind_button(context, slot, Rewind::Undo).with_icon(Icon::Undo));
        tools.push(rewind_button(context, slot, Rewind::Redo).with_icon(Icon::Redo));
    }
    tools.extend(page_tools(context, slot));
    if game.offers(Feature::Hints) {
        tools.push(aid("hint", Aid::Hint, Icon::Hint).enabled_if(can_ask));
    }
    if matches!(activity, Activity::Watching) {
        tools.push(aid("stop", Aid::Stop, Icon::Pause));
    } else if game.offers(Feature::Watch) {
        tools.push(aid("watch", Aid::Watch, Icon::Run).enabled_if(can_ask));
    }
    if game.about().campaign.is_some() {
        tools.push(context.link("levels", Route::Levels(game)).with_icon(Icon::Map));
    }
    if game == GameId::of_rooms() {
        tools.push(context.link("room-friends", Route::Lobby).with_icon(Icon::People));
    }
    tools.push(context.link("new-game", Route::NewGame(game)).with_icon(Icon::New));
    tools
}

fn replay_tools(context: &Context, slot: Slot, progress: Progress) -> Vec<Command> {
    let step = |message, step, icon| context.command(message, &Action::Aid(slot, Aid::Step(step))).with_icon(icon);
    let run_or_pause = if progress.is_running {
        step("replay-pause", Step::Pause, Icon::Pause)
    } else {
        step("replay-run", Step::Run, Icon::Run)
    };
    vec![
        step("replay-back", Step::Back, Icon::Previous).enabled_if(progress.shown > 0),
        run_or_pause,
        step("replay-forward", Step::Forward, Icon::Next).enabled_if(progress.shown < progress.length),
        context.command("replay-done", &Action::Aid(slot, Aid::Stop)).with_icon(Icon::Done),
    ]
}

fn menu(context: &Context, slot: Slot) -> Vec<Command> {
    let game = slot.game;
    let mut menu = vec![context.link("new-game", Route::NewGame(game))];
    if game.offers(Feature::Undo) {
        menu.push(rewind_button(context, slot, Rewind::Retry));
    }
    if context.saves.can_take_back(slot) {
        menu.push(context.command("take-back", &Action::TakeBack(slot)));
    }
    if game.about().campaign.is_some() {
        menu.push(context.link("levels", Route::Levels(game)));
    }
    if game == GameId::of_rooms() {
        menu.push(context.link(&game.message(GameMessage::RoomsTitle), Route::Lobby));
    }
    if game.about().deals.is_some() && slot.kind != SlotKind::Campaign {
        menu.push(context.command("share", &Action::Share(slot)));
    }
    menu.push(context.link("records", Route::Records(game)));
    menu.push(context.link("guide", Route::Guide(game)));
    menu.push(context.link("settings", Route::Settings));
    menu
}
