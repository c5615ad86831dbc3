import FivefoldCore

/// Names a row or a section of a form. SwiftUI keeps a view's state, such as half-typed text, while its name stays.
public enum FormKey: Hashable, Sendable {
  /// A text field or its section, by the field's action, which stays the same when other rows come and go.
  case field(action: String)
  /// Anything else, by its place: a switch's action changes when it is flipped, and VoiceOver would lose it.
  case place(index: Int)
}

/// A block with its key.
public struct FormSection: Identifiable, Sendable {
  public let id: FormKey
  public let heading: String?
  public let rows: [FormRow]
}

/// An item with its key.
public struct FormRow: Identifiable, Sendable {
  public let id: FormKey
  public let item: Item
}

extension Page {
  public var sections: [FormSection] {
    blocks.enumerated().map { index, block in
      let rows = block.items.enumerated().map { index, item in
        FormRow(id: item.fieldKey ?? .place(index: index), item: item)
      }
      let key = block.items.compactMap(\.fieldKey).first ?? .place(index: index)
      return FormSection(id: key, heading: block.heading, rows: rows)
    }
  }
}

extension Item {
  fileprivate var fieldKey: FormKey? {
    if case .field(_, _, _, _, let action) = self { .field(action: action) } else { nil }
  }
}
