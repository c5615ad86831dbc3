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

    // Once the tiles lie against the left edge, as they may already, a swipe to the right is sure to move them.
    app.board.swipeLeft()
    _ = try eventually { try app.boardLabels() != dealt }
    let before = try app.boardLabels()

    // From iOS 26 this is also the swipe that goes back.
    app.board.swipeRight()
    XCTAssertTrue(app.board.exists, "A swipe to the right left the game")
    XCTAssertTrue(try eventually { try app.boardLabels() != before }, "A swipe to the right moved no tile")
    XCTAssertTrue(eventually { app.canUndo }, "The move cannot be undone")
    let played = try app.boardLabels()

    XCUIDevice.shared.press(.home)
    app.terminate()
    app.launch()

    XCTAssertTrue(app.board.waitForExistence(timeout: patience), "The app did not reopen on the board")
    XCTAssertTrue(try eventually { try app.boardLabels() == played }, "The tiles were not kept")
    XCTAssertTrue(eventually { app.canUndo }, "The history was not kept")
    app.buttons["Undo"].tap()
    XCTAssertTrue(try eventually { try app.boardLabels() == before }, "Undo did not bring the tiles back")
  }
}
