import FivefoldCore
import FivefoldModel
import SwiftUI

/// A scrolling screen: a form, built from the core's description of it.
struct PageView: View {
  let model: ArcadeModel
  let page: Page

  var body: some View {
    Form {
      if !page.cards.isEmpty {
        LazyVGrid(columns: [GridItem(.adaptive(minimum: 280), spacing: 12)], spacing: 12) {
          ForEach(page.cards, id: \.title) { CardView(model: model, card: $0) }
        }
        .listRowInsets(EdgeInsets())
        .listRowBackground(Color.clear)
      }
      ForEach(Array(page.blocks.enumerated()), id: \.offset) { _, block in
        Section {
          ForEach(Array(block.items.enumerated()), id: \.offset) { _, item in
            ItemView(model: model, item: item, palette: page.palette)
          }
        } header: {
          if let heading = block.heading {
            Text(heading).font(.headline).foregroundStyle(Color(argb: page.palette.accent)).textCase(nil)
          }
        }
        .listRowBackground(Color(argb: page.palette.surface))
      }
    }
    .scrollContentBackground(.hidden)
    .safeAreaInset(edge: .bottom) {
      if !page.commands.isEmpty {
        Buttons(commands: page.commands, palette: page.palette) { model.perform($0) }
          .padding(12)
          .frame(maxWidth: 640)
      }
    }
    .navigationTitle(page.title)
    .toolbar {
      ToolbarItem(placement: .topBarTrailing) {
        HStack(spacing: 0) {
          ForEach(page.toolbar, id: \.action) { tool($0) }
        }
      }
    }
  }

  private func tool(_ command: Command) -> some View {
    Button {
      model.perform(command.action)
    } label: {
      if let icon = command.icon {
        PictureView(picture: icon, tint: page.palette.ink).frame(width: 24, height: 24).padding(12)
      }
    }
    .accessibilityLabel(command.label)
  }
}

private struct CardView: View {
  let model: ArcadeModel
  let card: Card

  var body: some View {
    Button {
      model.perform(card.action)
    } label: {
      HStack(spacing: 16) {
        PictureView(picture: card.picture).frame(width: 100, height: 100)
        VStack(alignment: .leading, spacing: 2) {
          Text(card.title).font(.title2.weight(.bold)).fitted()
          Text(card.caption).font(.subheadline).foregroundStyle(Color(argb: card.palette.muted))
          Text(card.prompt).font(.headline).foregroundStyle(Color(argb: card.palette.accent)).fitted()
        }
        Spacer(minLength: 0)
      }
      .padding(12)
      .grounded(card.palette.tint, radius: 24)
    }
    .buttonStyle(.plain)
  }
}
