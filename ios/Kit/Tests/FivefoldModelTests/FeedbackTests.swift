import FivefoldCore
import Foundation
import XCTest

@testable import FivefoldModel

@MainActor
final class FeedbackTests: XCTestCase, @unchecked Sendable {
  /// What a stand-in for the system's players was asked to do. Read it only once the queue is idle.
  final class Log: @unchecked Sendable {
    var loaded: [Data] = []
    var played: [Data] = []
    var usedTheMainThread = false
  }

  func testSoundsAreLoadedAheadAndPlayedInOrderOffTheMainThread() async throws {
    let log = Log()
    let player = SoundPlayer { file in
      log.loaded.append(file)
      if Thread.isMainThread { log.usedTheMainThread = true }
      return {
        log.played.append(file)
        if Thread.isMainThread { log.usedTheMainThread = true }
      }
    }
    player.queue.sync {}
    XCTAssertEqual(log.loaded, try sounds().map { try soundFile(name: $0) })

    for name in ["pop", "no such sound", "win", "pop"] { player.play(name) }
    player.queue.sync {}
    XCTAssertEqual(log.played, try ["pop", "win", "pop"].map { try soundFile(name: $0) })
    XCTAssertEqual(log.loaded.count, try sounds().count)
    XCTAssertFalse(log.usedTheMainThread)
  }

  func testANoticeStaysLongerIfItIsLongOrItsButtonIsSlowToReach() async {
    let button = Command(label: "Undo", icon: nil, action: "", enabled: true)
    XCTAssertEqual(Notice(text: "Saved", command: nil).duration(accessibilityEnabled: true), .seconds(7))
    XCTAssertEqual(Notice(text: "Saved", command: button).duration(accessibilityEnabled: false), .seconds(7))
    XCTAssertEqual(Notice(text: "Saved", command: button).duration(accessibilityEnabled: true), .seconds(27))
    let long = Notice(text: String(repeating: "word ", count: 30), command: nil)
    XCTAssertEqual(long.duration(accessibilityEnabled: false), .seconds(12))
  }
}
