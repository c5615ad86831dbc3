import FivefoldCore
import SwiftUI

struct FiguresView: View {
  let figures: [Figure]
  let palette: Palette
  /// A fixed height keeps the board still while numbers grow and shrink to fit.
  @ScaledMetric(relativeTo: .title2) private var height: CGFloat = 66

  var body: some View {
    HStack(spacing: 8) {
      ForEach(Array(figures.enumerated()), id: \.offset) { _, figure in view(of: figure) }
    }
  }

  private func view(of figure: Figure) -> some View {
    let hasTurn = figure.active && figure.badge != nil
    return VStack(spacing: 1) {
      Text(figure.label).font(.caption).foregroundStyle(Color(argb: palette.muted)).fitted()
      HStack(spacing: 5) {
        if let badge = figure.badge { PictureView(picture: badge).frame(width: 21, height: 21) }
        Text(figure.value)
          .font(.title2.weight(.heavy).monospacedDigit())
          .foregroundStyle(Color(argb: figure.active ? palette.accent : palette.ink))
          .fitted()
      }
      if let progress = figure.progress { ProgressView(value: progress) }
    }
    .padding(.horizontal, 8)
    .frame(maxWidth: .infinity, minHeight: height, maxHeight: height)
    .grounded(figure.active ? palette.tint : palette.surface)
    .overlay {
      if hasTurn { RoundedRectangle(cornerRadius: 18).stroke(Color(argb: palette.accent), lineWidth: 2) }
    }
    .accessibilityElement(children: .combine)
    .accessibilityAddTraits(hasTurn ? .isSelected : [])
  }
}
