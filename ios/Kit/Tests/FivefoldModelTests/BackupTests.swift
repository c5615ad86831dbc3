import Foundation
import XCTest

@testable import FivefoldModel

@MainActor
final class BackupTests: XCTestCase, @unchecked Sendable {
  func testTheSharedBackupGoesInAndComesOutTheSame() async throws {
    let (player, shared) = (try Player(), root.appendingPathComponent("tests/released/2/backup.json"))
    player.model.perform(#""Import""#)
    XCTAssertTrue(player.model.isImporting)
    await player.model.importBackup(from: shared)
    XCTAssertEqual(player.model.notices.map { $0.text.prefix(8) }, ["Imported"])
    try await player.relaunch()
    player.model.perform(#""Export""#)
    try await player.wait(for: "the backup") { player.model.exporting != nil }
    XCTAssertEqual(try Data(contentsOf: XCTUnwrap(player.model.exporting)), try Data(contentsOf: shared))
  }

  func testAMissingOrEndlessFileIsTold() async throws {
    for (path, cause) in [("/no/such/backup.json", "Something went wrong"), ("/dev/zero", "larger than 48 MB")] {
      let player = try Player()
      await player.model.importBackup(from: URL(fileURLWithPath: path))
      XCTAssertEqual(player.model.notices.map { $0.text.contains(cause) }, [true])
    }
  }
}
