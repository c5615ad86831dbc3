import XCTest

/// How many seconds a simulator on a busy machine may take to show something.
let patience: TimeInterval = 15

/// Whether the condition comes true in time. A board is drawn frame by frame, which XCTest does not wait for.
@MainActor
func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
  let deadline = Date(timeIntervalSinceNow: patience)
  while Date() < deadline {
    if try condition() { return true }
    RunLoop.current.run(until: Date(timeIntervalSinceNow: 0.2))
  }
  return false
}

@MainActor
extension XCUIApplication {
  var board: XCUIElement { descendants(matching: .any).matching(identifier: "board").firstMatch }

  var canUndo: Bool { buttons["Undo"].exists && buttons["Undo"].isEnabled }

  /// Opens a game from the home screen, going back there first if the app was left elsewhere.
  func openGame(_ name: String) {
    let card = buttons.matching(NSPredicate(format: "label BEGINSWITH %@", name)).firstMatch
    if !card.waitForExistence(timeout: patience) { navigationBars.buttons.firstMatch.tap() }
    card.tap()
    XCTAssertTrue(board.waitForExistence(timeout: patience), "\(name) did not open")
  }

  /// What VoiceOver reads for the board's cells, such as "2, row 1, column 3", all at one instant.
  func boardLabels() throws -> Set<String> {
    var labels: Set<String> = []
    var pending = try board.snapshot().children
    while let element = pending.popLast() {
      if element.label.contains("column") { labels.insert(element.label) }
      pending += element.children
    }
    return labels
  }
}
