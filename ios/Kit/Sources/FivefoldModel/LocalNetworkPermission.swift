/// Decides when to tell the player that the system keeps the app off the local network.
///
/// The system also reports a denial while its alert is still asking, and for a moment after the player allows it. So a
/// denial counts only once it has stood for a while with the app active, which under an alert it is not.
@MainActor
final class LocalNetworkPermission {
  var isDenied: Bool = false {
    didSet {
      guard isDenied != oldValue else { return }
      hasTold = false
      restartWait()
    }
  }

  var isActive: Bool = true {
    didSet {
      if isActive != oldValue { restartWait() }
    }
  }

  var onDenial: () -> Void = {}
  /// How long a denial must stand.
  var patience: Duration = .seconds(1)
  private(set) var wait: Task<Void, Never>?
  private var hasTold: Bool = false

  private func restartWait() {
    wait?.cancel()
    guard isDenied, isActive, !hasTold else { return }
    wait = Task {
      try? await Task.sleep(for: patience)
      guard !Task.isCancelled else { return }
      hasTold = true
      onDenial()
    }
  }
}
