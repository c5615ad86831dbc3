import Foundation
import XCTest

@testable import FivefoldModel

/// The games of tests/scripted end in the very saves that they end in from Rust and from Kotlin.
@MainActor
final class ScriptedTests: XCTestCase, @unchecked Sendable {
  struct Script: Decodable {
    let game: String
    let seed: UInt32
    let moves: [Int]
    let save: String
  }

  func testEachScriptedGameEndsInTheSharedSave() async throws {
    let folder = root.appendingPathComponent("tests/scripted")
    let list = try Data(contentsOf: folder.appendingPathComponent("scripts.json"))
    let scripts = try JSONDecoder().decode([Script].self, from: list)
    XCTAssertEqual(scripts.map(\.game), games)
    for script in scripts {
      let player = try Player(seed: script.seed)
      try await player.press(script.game)
      for move in script.moves {
        let offered = player.loop.spots.flatMap { [$0.tap].compactMap { $0 } + $0.others }
        let command = try XCTUnwrap(offered.dropFirst(move).first, "\(script.game) offers \(offered.count) moves")
        player.model.perform(command.action)
        await player.settle()
      }
      player.model.rest()
      let saves = try [player.folder, folder].map {
        try String(contentsOf: $0.appendingPathComponent(script.save), encoding: .utf8)
      }
      XCTAssertEqual(saves[0], saves[1], script.game)
    }
  }
}
