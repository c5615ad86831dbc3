import FivefoldCore
import SwiftUI

/// A line of text. Without a `submit` label each change is entered; with one, only that button and Return enter it.
struct FieldView: View {
  let title: String
  let placeholder: String
  let submit: String?
  let palette: Palette
  /// What the core holds, which an import can fill in while the field is on show.
  let saved: String
  @State var typed: String
  let onEnter: @MainActor (String) -> Void

  private var canSubmit: Bool { submit != nil && !typed.allSatisfy(\.isWhitespace) }

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      Text(title)
      TextField(placeholder, text: $typed)
        .autocorrectionDisabled()
        .textInputAutocapitalization(.never)
        .submitLabel(submit == nil ? .done : .go)
        .frame(minHeight: 48)
        .accessibilityLabel(title)
        .onChange(of: typed) {
          if submit == nil { onEnter(typed) }
        }
        .onChange(of: saved) {
          if typed.isEmpty { typed = saved }
        }
        .onSubmit {
          if canSubmit { onEnter(typed) }
        }
      if let submit {
        let command = Command(label: submit, icon: nil, action: "", enabled: canSubmit)
        Buttons(commands: [command], palette: palette) { _ in onEnter(typed) }
      }
    }
  }
}
