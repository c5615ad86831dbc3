import FivefoldCore
import Foundation
import XCTest

@testable import FivefoldModel

@MainActor
final class TogetherTests: XCTestCase, @unchecked Sendable {
  func testANearbyRoomIsAnnouncedFoundAndJoinedAndRestsInTheBackground() async throws {
    let (host, guest) = (try Player(), try Player())
    try host.model.arcade.hostOn(address: "127.0.0.1")
    for label in ["Ludo", "Got it", "Friends"] {
      for player in [host, guest] { try await player.press(label) }
    }
    try await host.press("Host nearby")
    try await host.wait(for: "the room") { host.buttons.first?.label == "Start" }
    XCTAssertTrue(guest.model.needs.browse)
    guest.model.found([try XCTUnwrap(host.model.needs.advert).name])
    for case .entry(_, "A room nearby", _, _, let action?) in guest.items { guest.model.perform(action) }
    try await guest.wait(for: "a seat") { guest.model.needs.screenOn }
    try await host.press("Start")
    try await guest.wait(for: "the board") { guest.board?.status == "Red is rolling…" }

    // Control Centre and alerts leave the room open.
    let hosting = host.model.needs
    host.model.follow(.inactive, device: Player.device)
    XCTAssertEqual(host.model.needs, hosting)
    XCTAssertTrue(hosting.listen)

    host.model.follow(.background, device: Player.device)
    XCTAssertEqual(host.model.needs, Needs(advert: nil, browse: false, listen: false, screenOn: false))
    try await guest.wait(for: "the cut") { guest.board?.status == "Reconnecting…" }
    host.model.follow(.active, device: Player.device)
    try await guest.wait(for: "the host") { guest.board?.status != "Reconnecting…" }
    for player in [host, guest] { player.model.rest() }
  }

  /// The other side of TogetherTest.kt. The two pass notes as files in the folder FIVEFOLD_NOTES.
  func testAGameAgainstAndroidGoesOnThroughACutAndAKilledServer() async throws {
    guard let path = ProcessInfo.processInfo.environment["FIVEFOLD_NOTES"] else {
      throw XCTSkip("tests/run rooms starts the other side")
    }
    let (notes, player) = (URL(fileURLWithPath: path), try Player())
    let invitation = notes.appendingPathComponent("invitation")
    for label in ["Ludo", "Got it", "Friends"] { try await player.press(label) }
    try player.type("iPhone", into: "Your name")
    let exists = { (file: URL) in FileManager.default.fileExists(atPath: file.path) }
    try await player.wait(for: "the invitation") { exists(invitation) || !exists(notes) }
    try player.type(String(contentsOf: invitation, encoding: .utf8), into: "Type a room’s code")

    var (moves, sawTheLinkDown) = (0, false)
    try await player.wait(for: "the result") {
      if !sawTheLinkDown, player.board?.status.hasPrefix("Reconnecting") == true {
        sawTheLinkDown = true
        // Android keeps the wire cut until then.
        _ = FileManager.default.createFile(atPath: notes.appendingPathComponent("link-down").path, contents: nil)
      }
      if player.board != nil, let spot = player.loop.spots.first(where: { $0.tap != nil }) {
        moves += 1
        await player.tap(spot)
      }
      return ["You win!", "Android wins!"].contains(player.board?.panel?.title) || !exists(notes)
    }
    let pawns = player.labels.compactMap { $0.components(separatedBy: " pawn ").dropFirst().first }
    try pawns.joined(separator: "\n").write(
      to: notes.appendingPathComponent("pawns"), atomically: true, encoding: .utf8)
    XCTAssertTrue(moves > 10 && sawTheLinkDown)
    player.model.rest()
  }
}
