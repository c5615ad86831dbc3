import AVFoundation
import FivefoldCore
import UIKit

/// Sounds, haptics and VoiceOver's announcements.
@MainActor
final class Feedback {
  private var players: [String: AVAudioPlayer] = [:]

  init() {
    // Ambient sound obeys the silent switch, and mixes with other apps' music. Without it, play goes on.
    try? AVAudioSession.sharedInstance().setCategory(.ambient)
  }

  func give(_ cue: Cue) {
    if let name = cue.sound, let player = players[name] ?? (try? AVAudioPlayer(data: soundFile(name: name))) {
      players[name] = player
      player.currentTime = 0
      player.play()
    }
    switch cue.haptic {
    case .tick?: UISelectionFeedbackGenerator().selectionChanged()
    case .knock?: UIImpactFeedbackGenerator(style: .medium).impactOccurred()
    case .success?: UINotificationFeedbackGenerator().notificationOccurred(.success)
    case .failure?: UINotificationFeedbackGenerator().notificationOccurred(.warning)
    case nil: break
    }
  }

  /// Queued, so that a bot's reply does not cut the player's own move short.
  func announce(_ text: String) {
    let queued = NSAttributedString(
      string: text, attributes: [.accessibilitySpeechAnnouncementPriority: UIAccessibilityPriority.low])
    UIAccessibility.post(notification: .announcement, argument: queued)
  }
}
