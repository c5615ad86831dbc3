import FivefoldCore
import Foundation

/// Loads and starts the core's sounds on a queue of its own, because either can take longer than a frame.
///
/// It is `Sendable` because only that queue touches `sounds`.
public final class SoundPlayer: @unchecked Sendable {
  /// Plays a loaded sound from its start.
  public typealias Start = () -> Void

  let queue: DispatchQueue = DispatchQueue(label: "app.fivefold.sounds", qos: .userInitiated)
  private var sounds: [String: Start] = [:]

  /// Hands every sound to `load`, as a WAV file. One that fails to load stays silent, and play goes on.
  public init(load: @escaping @Sendable (Data) throws -> Start) {
    queue.async { [self] in
      for name in (try? FivefoldCore.sounds()) ?? [] {
        sounds[name] = try? load(soundFile(name: name))
      }
    }
  }

  public func play(_ name: String) {
    queue.async { [self] in sounds[name]?() }
  }
}
