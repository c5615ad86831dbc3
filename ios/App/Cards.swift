import FivefoldCore
import FivefoldModel
import SwiftUI

/// The large cards of a page, as `CardGrid` shares out the space among them.
struct Cards: View {
  let model: ArcadeModel
  let cards: [Card]
  let grid: CardGrid

  var body: some View {
    VStack(spacing: CGFloat(grid.gap)) {
      ForEach(Array(cards.inRows(of: grid.columns).enumerated()), id: \.offset) { _, row in
        HStack(spacing: CGFloat(grid.gap)) {
          ForEach(row, id: \.title) { button(for: $0) }
        }
        // Every card of a row is as tall as the tallest.
        .fixedSize(horizontal: false, vertical: true)
      }
    }
  }

  private func button(for card: Card) -> some View {
    Button {
      model.perform(card.action)
    } label: {
      face(of: card)
        .padding(CGFloat(grid.gap))
        .frame(maxWidth: CGFloat(grid.cardWidth), minHeight: CGFloat(grid.cardHeight), maxHeight: .infinity)
        .grounded(card.palette.tint, radius: 24)
    }
    .buttonStyle(.plain)
  }

  @ViewBuilder
  private func face(of card: Card) -> some View {
    let side = CGFloat(grid.pictureSide)
    let picture = PictureView(picture: card.picture).frame(width: side, height: side)
    if grid.columns == 1 {
      HStack(spacing: 16) {
        picture
        words(of: card)
      }
    } else {
      VStack(spacing: CGFloat(grid.gap)) {
        picture
        words(of: card)
      }
      .frame(maxHeight: .infinity, alignment: .top)
    }
  }

  private func words(of card: Card) -> some View {
    VStack(alignment: .leading, spacing: 2) {
      Text(card.title).font(grid.isCompact ? .headline : .title2.weight(.bold))
      Text(card.caption).font(grid.isCompact ? .caption : .subheadline).foregroundStyle(Color(argb: card.palette.muted))
      if !grid.isCompact { Text(card.prompt).font(.headline).foregroundStyle(Color(argb: card.palette.accent)) }
    }
    .multilineTextAlignment(.leading)
    .frame(maxWidth: .infinity, alignment: .leading)
  }
}
