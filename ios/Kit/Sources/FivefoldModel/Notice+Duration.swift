import FivefoldCore

extension Notice {
  /// How long it stays on show: time to read it, and with an assistive technology, time to reach its button.
  public func duration(accessibilityEnabled: Bool) -> Duration {
    let reading = max(Duration.seconds(7), Duration.milliseconds(80) * text.count)
    return accessibilityEnabled && command != nil ? reading + .seconds(20) : reading
  }
}
