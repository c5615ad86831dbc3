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
    ViewThatFits(in: .horizontal) {
      HStack(spacing: 8) { buttons(commands.indices) }
      VStack(spacing: 8) {
        HStack(spacing: 8) { buttons(0..<commands.count / 2) }
        HStack(spacing: 8) { buttons(commands.count / 2..<commands.count) }
      }
      VStack(spacing: 8) { buttons(commands.indices) }
    }
  }

  private func buttons(_ indices: Range<Int>) -> some View {
    ForEach(Array(Array(commands.enumerated())[indices]), id: \.offset) { index, command in
      let standsOut = index == chosen ?? 0
      Button {
        onPress(command.action)
      } label: {
        Text(command.label)
          .font(.headline)
          .multilineTextAlignment(.center)
          .foregroundStyle(Color(argb: standsOut ? palette.onAccent : palette.accent))
          .padding(8)
          .frame(maxWidth: .infinity, minHeight: 50)
          .grounded(standsOut ? palette.accent : palette.tint, radius: chosen == nil ? 25 : 14)
      }
      .buttonStyle(.plain)
      .disabled(!command.enabled)
      .accessibilityAddTraits(index == chosen ? .isSelected : [])
    }
  }
}
