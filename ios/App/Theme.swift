import FivefoldCore
import FivefoldModel
import SwiftUI

extension Color {
  /// One of the core's colours, `0xAARRGGBB`.
  init(argb: UInt32) {
    func channel(_ shift: UInt32) -> Double { Double((argb >> shift) & 0xFF) / 255 }
    self.init(.sRGB, red: channel(16), green: channel(8), blue: channel(0), opacity: channel(24))
  }
}

extension DynamicTypeSize {
  /// Whether text is so large, a third more than usual, that rows should become columns.
  var isLarge: Bool { self >= .xxxLarge }
}

extension View {
  /// A whole screen in the core's colours.
  func themed(_ palette: Palette) -> some View {
    foregroundStyle(Color(argb: palette.ink))
      .tint(Color(argb: palette.accent))
      .fontDesign(.rounded)
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .background(Color(argb: palette.background))
  }

  /// On a rounded ground.
  func grounded(_ colour: UInt32, radius: CGFloat = 18) -> some View {
    background(Color(argb: colour), in: RoundedRectangle(cornerRadius: radius))
  }

  /// No wider than a line that is easy to read.
  func readable() -> some View {
    frame(maxWidth: CGFloat(PageLayout.readableWidth))
  }

  /// One line that shrinks before it would be cut off. For a name or a number: sentences wrap.
  func fitted() -> some View {
    lineLimit(1).minimumScaleFactor(0.4)
  }
}
