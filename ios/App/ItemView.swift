import FivefoldCore
import FivefoldModel
import SwiftUI

/// One row of a form.
struct ItemView: View {
  let model: ArcadeModel
  let item: Item
  let palette: Palette

  var body: some View {
    switch item {
    case .prose(let text):
      Text(text)
    case .illustration(let picture, let description):
      PictureView(picture: picture)
        .frame(maxWidth: .infinity, maxHeight: 220)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(description)
    case .entry(let badge, let title, let detail, let value, let action):
      if let action {
        Button {
          model.perform(action)
        } label: {
          entry(badge, title, detail, value)
        }
      } else {
        entry(badge, title, detail, value).accessibilityElement(children: .combine)
      }
    case .toggle(let title, let on, let action):
      Toggle(title, isOn: Binding(get: { on }, set: { _ in model.perform(action) })).frame(minHeight: 48)
    case .choice(let title, let choices, let chosen):
      VStack(alignment: .leading, spacing: 8) {
        Text(title)
        Buttons(commands: choices, palette: palette, chosen: Int(chosen)) { model.perform($0) }
      }
    case .field(let title, let text, let placeholder, let submit, let action):
      // A field keeps what is being typed in it, so it must stay itself when rows come and go.
      FieldView(title: title, placeholder: placeholder, submit: submit, palette: palette, typed: text) {
        model.perform(action, typed: $0)
      }
      .id(action)
    case .figures(let figures):
      FiguresView(figures: figures, palette: palette)
    case .tiles(let tiles):
      LazyVGrid(columns: Array(repeating: GridItem(.flexible(), spacing: 4), count: 5), spacing: 4) {
        ForEach(tiles, id: \.action) { tile($0) }
      }
    }
  }

  private func entry(_ badge: Picture?, _ title: String, _ detail: String?, _ value: String?) -> some View {
    HStack(spacing: 14) {
      if let badge { PictureView(picture: badge).frame(width: 40, height: 40) }
      VStack(alignment: .leading, spacing: 0) {
        Text(title).font(.headline)
        if let detail { Text(detail).font(.subheadline).foregroundStyle(Color(argb: palette.muted)) }
      }
      Spacer(minLength: 0)
      if let value { Text(value).font(.headline).foregroundStyle(Color(argb: palette.accent)) }
    }
    .frame(minHeight: 48)
  }

  private func tile(_ command: Command) -> some View {
    Button {
      model.perform(command.action)
    } label: {
      if let picture = command.icon { PictureView(picture: picture) }
    }
    .buttonStyle(.plain)
    .disabled(!command.enabled)
    .accessibilityLabel(command.label)
  }
}

private struct FieldView: View {
  let title: String
  let placeholder: String
  let submit: String?
  let palette: Palette
  @State var typed: String
  let onEnter: @MainActor (String) -> Void

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      Text(title)
      TextField(placeholder, text: $typed)
        .autocorrectionDisabled()
        .frame(minHeight: 48)
        .accessibilityLabel(title)
        .onChange(of: typed) {
          if submit == nil { onEnter(typed) }
        }
      if let submit {
        let command = Command(label: submit, icon: nil, action: "", enabled: !typed.isEmpty)
        Buttons(commands: [command], palette: palette) { _ in onEnter(typed) }
      }
    }
  }
}
