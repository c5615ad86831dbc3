import FivefoldCore
import Foundation

extension Device {
  /// The phone as it is today.
  public init(languages: [String] = Locale.preferredLanguages, dark: Bool, reducedMotion: Bool) {
    self.init(languages: languages, today: Self.date(of: Date()), dark: dark, reducedMotion: reducedMotion)
  }

  /// Gregorian whatever calendar the person uses, so that everyone has the same daily games.
  static func date(of moment: Date) -> String {
    let day = Calendar(identifier: .gregorian).dateComponents([.year, .month, .day], from: moment)
    return String(format: "%04ld-%02ld-%02ld", day.year ?? 0, day.month ?? 0, day.day ?? 0)
  }
}
