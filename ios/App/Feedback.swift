import AVFoundation
import FivefoldCore
import FivefoldModel
import UIKit

/// Sounds, haptics and VoiceOver's announcements.
@MainActor
final class Feedback {
  private let sounds: SoundPlayer
  private let selection: UISelectionFeedbackGenerator = UISelectionFeedbackGenerator()
  private let impact: UIImpactFeedbackGenerator = UIImpactFeedbackGenerator(style: .medium)
  private let notification: UINotificationFeedbackGenerator = UINotificationFeedbackGenerator()

  init() {
    // Ambient sound obeys the silent switch, and mixes with other apps' music, which loading would otherwise stop.
    try? AVAudioSession.sharedInstance().setCategory(.ambient)
    sounds = SoundPlayer { file in
      let player = try AVAudioPlayer(data: file)
      player.prepareToPlay()
      return {
        player.currentTime = 0
        player.play()
      }
    }
  }

  func give(_ cue: Cue) {
    if let name = cue.sound { sounds.play(name) }
    guard let haptic = cue.haptic else { return }
    switch haptic {
    case .tick: selection.selectionChanged()
    case .knock: impact.impactOccurred()
    case .success: notification.notificationOccurred(.success)
    case .failure: notification.notificationOccurred(.warning)
    }
    // Keeps the Taptic Engine awake for a few seconds, so that the next move is felt on time.
    selection.prepare()
    impact.prepare()
  }

  /// Queued, so that a bot's reply does not cut the player's own move short.
  func announce(_ text: String) {
    let queued = NSAttributedString(
      string: text, attributes: [.accessibilitySpeechAnnouncementPriority: UIAccessibilityPriority.low])
    UIAccessibility.post(notification: .announcement, argument: queued)
  }
}
