import XCTest

/// The whole app, by touch: SwiftUI, the model, the bindings and the Rust library.
final class PlayTests: XCTestCase {
  @MainActor
  func testASwipeIn2048OutlastsARelaunch() throws {
    continueAfterFailure = false
    let app = XCUIApplication()
    app.launchArguments = ["-AppleLanguages", "(en)", "-AppleLocale", "en_US"]
    app.launch()

    app.openGame("2048")
    XCTAssertTrue(try eventually { try app.boardLabels().count == 16 }, "The board has no 4×4 cells")
    let dealt = try app.boardLabels()

    // The tiles may lie against the left edge already, and then a swipe to the right moves them.
    app.board.swipeLeft()
    if try !eventually({ try app.boardLabels() != dealt }) { app.board.swipeRight() }
    XCTAssertTrue(try eventually { try app.boardLabels() != dealt }, "No swipe moved a tile")
    XCTAssertTrue(eventually { app.canUndo }, "The move cannot be undone")
    let played = try app.boardLabels()

    XCUIDevice.shared.press(.home)
    app.terminate()
    app.launch()

    XCTAssertTrue(app.board.waitForExistence(timeout: patience), "The app did not reopen on the board")
    XCTAssertTrue(try eventually { try app.boardLabels() == played }, "The tiles were not kept")
    XCTAssertTrue(eventually { app.canUndo }, "The history was not kept")
    app.buttons["Undo"].tap()
    XCTAssertTrue(try eventually { try app.boardLabels() == dealt }, "Undo did not bring the first tiles back")
  }
}
