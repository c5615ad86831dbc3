/// Shares out a width among buttons: as many to a row as fit unwrapped, equally wide wherever that fits too.
public struct EvenRows: Sendable {
  /// The space between buttons, across and down.
  public static let gap: Double = 8

  /// The width of each button, row by row.
  public let widths: [[Double]]

  /// Arranges buttons that would like to be `idealWidths` wide.
  public init(idealWidths: [Double], width: Double) {
    widths = Self.rows(of: idealWidths, in: width).map { Self.stretch($0, to: width) }
  }

  /// The width of one row of all the buttons.
  public static func idealWidth(of idealWidths: [Double]) -> Double {
    idealWidths.reduce(0, +) + gap * Double(max(idealWidths.count - 1, 0))
  }

  private static func rows(of idealWidths: [Double], in width: Double) -> [[Double]] {
    for length in stride(from: idealWidths.count, to: 1, by: -1) {
      // A short row comes first, so that the main button is the one with room to spare.
      let remainder = idealWidths.count % length
      var rows = Array(idealWidths.dropFirst(remainder)).inRows(of: length)
      if remainder > 0 { rows.insert(Array(idealWidths.prefix(remainder)), at: 0) }

      let isBalanced = rows[0].count * 2 >= length
      if isBalanced, rows.allSatisfy({ idealWidth(of: $0) <= width }) { return rows }
    }
    return idealWidths.inRows(of: 1)
  }

  private static func stretch(_ row: [Double], to width: Double) -> [Double] {
    let count = Double(row.count)
    let even = (width - gap * (count - 1)) / count
    if row.allSatisfy({ $0 <= even }) { return row.map { _ in even } }
    let spare = (width - idealWidth(of: row)) / count
    return row.map { $0 + spare }
  }
}
