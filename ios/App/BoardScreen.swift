import FivefoldCore
import FivefoldModel
import SwiftUI

/// The score above the board and the actions below it; on a wide screen, both beside it.
struct BoardScreen: View {
  let model: ArcadeModel
  let loop: BoardModel
  let board: Board
  @Environment(\.accessibilityReduceMotion) private var reducedMotion: Bool
  @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize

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
          canvas.frame(minHeight: geometry.size.height * (textSize.isLarge ? 0.3 : 0.4))
          footer
        }
      }
    }
    .animation(reducedMotion ? nil : .easeOut(duration: 0.22), value: board.panel)
    .navigationTitle(board.title)
    .navigationBarTitleDisplayMode(.inline)
    // A back button of our own turns off the swipe from the edge, which on a board is a move.
    .navigationBarBackButtonHidden(true)
    .accessibilityAction(.escape) { goBack() }
    .toolbar {
      ToolbarItem(placement: .topBarLeading) {
        Button {
          goBack()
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
    BoardView(model: model, loop: loop)
  }

  // This screen does not scroll, so its text stops growing where it would push the board or the buttons off it.
  private var figures: some View {
    FiguresView(figures: board.figures, palette: board.palette)
      .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
      .padding(.horizontal, 12)
      .readable()
  }

  private var footer: some View {
    Footer(model: model, board: board)
      .dynamicTypeSize(...DynamicTypeSize.accessibility2)
      .padding([.horizontal, .bottom], 12)
      .readable()
      .layoutPriority(1)
  }

  private func goBack() {
    model.path = Array(model.path.dropLast())
  }
}
