extension Array {
  /// The elements in order, `length` to a row. The last row may be shorter.
  public func inRows(of length: Int) -> [[Element]] {
    stride(from: 0, to: count, by: length).map { start in Array(self[start..<Swift.min(start + length, count)]) }
  }
}
