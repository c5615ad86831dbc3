import FivefoldCore
import XCTest

@testable import FivefoldModel

/// The model's step, beside a frame with all its marks. `tests/run bench` runs it in a release build.
@MainActor
final class Benchmark: XCTestCase, @unchecked Sendable {
  /// The options that give each game its largest board.
  private let options = ["2048": ["6×6"], "Gomoku": ["A friend", "19×19"]]

  func testSteps() async throws {
    for game in games {
      let player = try Player()
      for label in [game, "Got it", "New game"] + options[game, default: []] + ["Start"] {
        try await player.press(label)
      }
      var steps: [Duration] = []
      var wholeFrames: [Duration] = []
      var now = 1e6
      for move in 0..<360 {
        player.model.perform(try XCTUnwrap(try choose(from: player, at: move, in: game)).action)
        let loop = player.loop
        while loop.isRunning || loop.search != nil {
          await loop.search?.value
          now += 1000.0 / 60
          steps.append(ContinuousClock().measure { loop.step(at: now) })
          wholeFrames.append(try timeWholeFrame(of: player.model, at: now))
        }
      }
      print("\(game), Swift's step: \(summary(steps))")
      print("\(game), Swift's frame with every mark: \(summary(wholeFrames))")
    }
  }

  /// A move, or else the button that goes on from a result. Gomoku's stones fill the board without a five.
  private func choose(from player: Player, at move: Int, in game: String) throws -> Command? {
    let spots = try player.model.arcade.spots(route: player.model.front, viewport: Viewport(width: 390, height: 520))
    let offered = spots.flatMap { spot in [spot.tap].compactMap { $0 } + spot.others }
    if offered.isEmpty { return player.buttons.first }
    if game != "Gomoku" { return offered[move * 7 % offered.count] }
    let patterned = spots.indices.filter { ((2 * ($0 / 19) + $0 % 19) % 4 < 2) == move.isMultiple(of: 2) }
    return patterned.compactMap { spots[$0].tap }.first ?? offered.first
  }

  private func timeWholeFrame(of model: ArcadeModel, at now: Double) throws -> Duration {
    let viewport = Viewport(width: 390, height: 520)
    return try ContinuousClock().measure {
      _ = try model.arcade.frame(route: model.front, viewport: viewport, now: now)
    }
  }

  private func summary(_ times: [Duration]) -> String {
    let micros = times.map { Int($0 / .microseconds(1)) }.sorted()
    return "median \(micros[micros.count / 2]) µs, p99 \(micros[(micros.count - 1) * 99 / 100]) µs, of \(micros.count)"
  }
}
