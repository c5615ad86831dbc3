//! The screen of a review or a replay: a board with its graph, a caption, and the tools to step through it.

use super::{Context, history};
use crate::game::GameMessage;
use crate::i18n::say;
use crate::navigation::{Action, Route};
use crate::profile::GameRef;
use crate::session::{ReviewReport, Step};
use crate::ui::{Board, Command, Icon, Panel, Screen};

/// The screen at `route`, which is the review or the replay of `game`.
pub(super) fn screen(context: &Context, route: Route, game: GameRef) -> Screen {
    let Some(review) = context.review.filter(|review| review.route == route) else {
        return Screen::Listing { page: history::missing_page(context, game) };
    };
    let text = context.text;
    let report = review.reviewer.report(text);
    let studies = matches!(route, Route::Review(_));
    let name = context.words(review.game, GameMessage::Name);
    let title = match report.progress {
        Some(progress) => say!(text, "review-progress", percent = (100.0 * progress) as u8),
        None if studies => say!(text, "review-title", game = name),
        None => say!(text, "replay-title", game = name),
    };
    let tools = tools(context, &report, studies);
    let comment = report.comment;
    let board = Board {
        title,
        palette: context.theme(Some(review.game)).palette(),
        figures: comment.figures,
        status: comment.title.clone(),
        tools,
        panel: Some(Panel { title: comment.title, text: comment.text, commands: Vec::new() }),
        menu: Vec::new(),
    };
    Screen::Playing { board }
}

fn tools(context: &Context, report: &ReviewReport, studies: bool) -> Vec<Command> {
    let tool = |message, step, icon| context.command(message, &Action::Step(step)).with_icon(icon);
    let run_or_pause = if report.is_running {
        tool("replay-pause", Step::Pause, Icon::Pause)
    } else {
        tool("replay-run", Step::Run, Icon::Run)
    };
    let mut tools = vec![
        tool("replay-back", Step::Back, Icon::Previous).enabled_if(report.can_go_back),
        tool("replay-forward", Step::Forward, Icon::Next).enabled_if(report.can_go_forward),
    ];
    if report.is_in_best_line {
        tools.push(run_or_pause);
        tools.push(tool("replay-done", Step::BackToGame, Icon::Done));
    } else if studies {
        tools.push(tool("review-key-move", Step::KeyMove, Icon::Flag).enabled_if(report.has_key_moves));
        tools.push(tool("review-best-line", Step::BestLine, Icon::Hint).enabled_if(report.has_best_line));
    } else {
        tools.push(run_or_pause);
    }
    let play = context.command("review-play-from-here", &Action::PlayFromHere).with_icon(Icon::Branch);
    tools.push(play.enabled_if(report.can_play_on));
    tools
}
