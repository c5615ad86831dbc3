import FivefoldCore
import SwiftUI

/// Buttons side by side while they fit, one of them standing out.
struct Buttons: View {
  let commands: [Command]
  let palette: Palette
  /// The index of the one that is chosen, if the buttons are a choice; otherwise the first stands out.
  var chosen: Int?
  let onPress: @MainActor (String) -> Void

  var body: some View {
    EvenRowsLayout {
      ForEach(Array(commands.enumerated()), id: \.offset) { index, command in button(command, at: index) }
    }
  }

  private func button(_ command: Command, at index: Int) -> some View {
    let standsOut = index == chosen ?? 0
    return Button {
      onPress(command.action)
    } label: {
      Text(command.label)
        .font(.headline)
        .multilineTextAlignment(.center)
        .foregroundStyle(Color(argb: standsOut ? palette.onAccent : palette.accent))
        .padding(8)
        .frame(minWidth: 44, maxWidth: .infinity, minHeight: 50, maxHeight: .infinity)
        .grounded(standsOut ? palette.accent : palette.tint, radius: chosen == nil ? 25 : 14)
    }
    .buttonStyle(.plain)
    .disabled(!command.enabled)
    .accessibilityAddTraits(index == chosen ? .isSelected : [])
  }
}
