import FivefoldCore

/// Where the parts of a page go on a screen of some size, in points.
public struct PageLayout: Sendable {
  /// Wider than this, lines are hard to read.
  public static let readableWidth: Double = 640
  /// The space around cards.
  public static let cardMargin: Double = 16

  /// The space on each side of a form, or `nil` where the screen is so narrow that the system's own is right.
  public let formMargin: Double?
  /// The buttons stay at the foot. Otherwise they scroll, since cards come first where there is no room for both.
  public let pinsCommands: Bool

  public init(page: Page, width: Double, height: Double, largeText: Bool) {
    let margin = (width - Self.readableWidth) / 2
    formMargin = margin > 20 ? margin : nil
    let isCramped = largeText || height < 400
    pinsCommands = page.cards.isEmpty || !isCramped
  }
}
