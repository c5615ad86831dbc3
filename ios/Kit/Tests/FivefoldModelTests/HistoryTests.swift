import FivefoldCore
import XCTest

@testable import FivefoldModel

@MainActor
final class HistoryTests: XCTestCase, @unchecked Sendable {
  func testAFinishedGameIsFoundInHistoryReviewedAndPlayedOn() async throws {
    let player = try Player()
    try await player.press("Chat Noir")
    await player.play()
    try await player.press("New board")
    player.model.path = []
    try await player.relaunch()

    try await player.press("History")
    let games = player.items.compactMap { item -> String? in
      if case .entry(.some, _, _, _, let action) = item { action } else { nil }
    }
    XCTAssertEqual(games.count, 1)
    player.model.perform(try XCTUnwrap(games.first))
    await player.settle()

    try await player.press("Review")
    XCTAssertEqual(player.board?.title, "Chat Noir review")
    try await player.press("Key move")
    XCTAssertEqual(player.board?.panel?.commands, [])
    XCTAssertEqual(player.labels.filter { $0.hasPrefix("Graph of the game") }.count, 1)

    try await player.press("Play from here")
    XCTAssertEqual(player.model.path.count, 1)
    XCTAssertTrue(player.loop.spots.contains { $0.tap != nil })
  }
}
