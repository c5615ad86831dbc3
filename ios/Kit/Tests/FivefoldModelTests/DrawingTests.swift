import FivefoldCore
import XCTest

@testable import FivefoldModel

@MainActor
final class DrawingTests: XCTestCase, @unchecked Sendable {
  func testAMoveDrawsEveryMarkAndLeavesWhatLiesStillAlone() async throws {
    let player = try Player()
    try await player.press("PopStar")
    let loop = player.loop
    let viewport = Viewport(width: 390, height: 520)
    player.model.perform(try XCTUnwrap(loop.spots.compactMap(\.tap).first).action)

    var stills: [[Part]] = []
    for milliseconds in [1e6, 1e6 + 16, 1e6 + 32, 1e6 + 48] {
      loop.step(at: milliseconds)
      let whole = try player.model.arcade.frame(route: player.model.front, viewport: viewport, now: milliseconds)
      let drawn = numbers(in: loop.marks)
      let expected = numbers(in: whole.marks)
      XCTAssertEqual(drawn.count, expected.count)
      XCTAssertLessThan(try XCTUnwrap(zip(drawn, expected).map { abs($0 - $1) }.max()), 0.01)
      stills.append(loop.still)
    }
    XCTAssertEqual(stills[2], stills[3])
    XCTAssertGreaterThan(marks(in: loop.still), marks(in: loop.moving))
    XCTAssertGreaterThan(marks(in: loop.moving), 0)
  }

  /// Every coordinate and colour within the value.
  private func numbers(in value: Any) -> [Double] {
    if let coordinate = value as? Float { return [Double(coordinate)] }
    if let colour = value as? UInt32 { return [Double(colour)] }
    return Mirror(reflecting: value).children.flatMap { numbers(in: $0.value) }
  }

  private func marks(in parts: [Part]) -> Int {
    parts.reduce(0) { count, part in
      switch part {
      case .marks(let marks): count + marks.count
      case .stamp(let sprite, _, _, _): count + marks(in: sprite.parts)
      }
    }
  }
}
