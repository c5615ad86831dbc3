import FivefoldCore
import FivefoldModel
import SwiftUI

/// The score above the board and the actions below it; on a wide screen, both beside it.
struct BoardScreen: View {
  let model: ArcadeModel
  let route: String
  let board: Board
  @Environment(\.accessibilityReduceMotion) private var reducedMotion: Bool

  var body: some View {
    GeometryReader { geometry in
      if geometry.size.width > geometry.size.height * 1.15 {
        HStack(spacing: 0) {
          canvas
          VStack(spacing: 0) {
            figures
            Spacer(minLength: 8)
            footer
          }
          .frame(width: min(460, geometry.size.width * 0.45))
        }
      } else {
        VStack(spacing: 0) {
          figures
          canvas.frame(minHeight: geometry.size.height * 0.4)
          footer.layoutPriority(1)
        }
      }
    }
    .animation(reducedMotion ? nil : .easeOut(duration: 0.22), value: board.panel)
    .navigationTitle(board.title)
    .navigationBarTitleDisplayMode(.inline)
    // A back button of our own turns off the swipe from the edge, which on a board is a move.
    .navigationBarBackButtonHidden(true)
    .toolbar {
      ToolbarItem(placement: .topBarLeading) {
        Button {
          model.path = Array(model.path.dropLast())
        } label: {
          Label(model.phrases.back, systemImage: "chevron.backward")
        }
      }
      ToolbarItem(placement: .topBarTrailing) {
        Menu {
          ForEach(board.menu, id: \.action) { command in
            Button(command.label) { model.perform(command.action) }.disabled(!command.enabled)
          }
        } label: {
          Label(model.phrases.more, systemImage: "ellipsis.circle")
        }
      }
    }
  }

  private var canvas: some View {
    BoardView(model: model, loop: model.board(route))
  }

  private var figures: some View {
    FiguresView(figures: board.figures, palette: board.palette).padding(.horizontal, 12).frame(maxWidth: 640)
  }

  private var footer: some View {
    Footer(model: model, board: board).padding([.horizontal, .bottom], 12).frame(maxWidth: 640)
  }
}

/// The status and the tools, or the panel that takes their place. It never covers the board.
private struct Footer: View {
  let model: ArcadeModel
  let board: Board

  var body: some View {
    if let panel = board.panel {
      ViewThatFits(in: .vertical) {
        message(panel)
        ScrollView { message(panel) }
      }
      .grounded(board.palette.surface, radius: 24)
    } else {
      VStack(spacing: 12) {
        Text(board.status).foregroundStyle(Color(argb: board.palette.muted)).fitted()
        HStack(spacing: 8) {
          ForEach(Array(board.tools.enumerated()), id: \.offset) { _, command in tool(command) }
        }
      }
    }
  }

  private func message(_ panel: Panel) -> some View {
    VStack(spacing: 4) {
      Text(panel.title)
        .font(.title2.weight(.heavy))
        .foregroundStyle(Color(argb: board.palette.accent))
        .fitted()
        .accessibilityAddTraits(.isHeader)
      Text(panel.text).multilineTextAlignment(.center).padding(.bottom, 8)
      Buttons(commands: panel.commands, palette: board.palette) { model.perform($0) }
        // Taking the drags means that a swipe meant for the board presses no button.
        .highPriorityGesture(DragGesture(minimumDistance: 12))
    }
    .padding(14)
  }

  private func tool(_ command: Command) -> some View {
    Button {
      model.perform(command.action)
    } label: {
      VStack(spacing: 2) {
        if let icon = command.icon { PictureView(picture: icon, tint: board.palette.accent).frame(height: 24) }
        Text(command.label).font(.caption).fitted()
      }
      .padding(4)
      .frame(maxWidth: .infinity, minHeight: 60)
      .grounded(board.palette.surface)
    }
    .buttonStyle(.plain)
    .disabled(!command.enabled)
  }
}
