/// Where the app's scene is: SwiftUI's `ScenePhase`, which this package cannot import.
public enum Presence: Sendable {
  case active
  /// In sight, but under Control Centre, an alert or the app switcher.
  case inactive
  case background
}
