import FivefoldCore
import FivefoldModel
import SwiftUI
import UIKit

/// The back stack. Its entries are the core's routes, which mean nothing here.
struct RootView: View {
  @Bindable var model: ArcadeModel
  @State private var neighbourhood: Neighbourhood = Neighbourhood()
  @Environment(\.scenePhase) private var scenePhase: ScenePhase
  @Environment(\.colorScheme) private var colorScheme: ColorScheme
  @Environment(\.accessibilityReduceMotion) private var reducedMotion: Bool

  /// `nil` while the scene is not active.
  private var device: Device? {
    scenePhase == .active ? Device(dark: colorScheme == .dark, reducedMotion: reducedMotion) : nil
  }

  var body: some View {
    NavigationStack(path: $model.path) {
      ScreenView(model: model, route: model.home)
        .navigationDestination(for: String.self) { ScreenView(model: model, route: $0) }
    }
    .overlay { FilePickers(model: model).frame(width: 0, height: 0) }
    .overlay(alignment: .top) {
      if let notice = model.notices.first { NoticeView(model: model, notice: notice) }
    }
    .sheet(isPresented: Binding(get: { model.sharing != nil }, set: { _ in model.sharing = nil })) {
      ShareSheet(text: model.sharing ?? "")
    }
    .onAppear { model.wake(Device(dark: colorScheme == .dark, reducedMotion: reducedMotion)) }
    .onChange(of: model.needs, initial: true) { neighbourhood.follow(model) }
    .onChange(of: device) {
      if let device { model.wake(device) } else { model.rest() }
    }
  }
}

private struct ScreenView: View {
  let model: ArcadeModel
  let route: String

  var body: some View {
    ZStack {
      switch model.screens[route] {
      case .listing(let page)?: PageView(model: model, page: page).themed(page.palette)
      case .playing(let board)?: BoardScreen(model: model, route: route, board: board).themed(board.palette)
      case nil: Color.clear
      }
    }
    .onAppear { model.load(route) }
  }
}

private struct NoticeView: View {
  let model: ArcadeModel
  let notice: Notice

  var body: some View {
    HStack(spacing: 12) {
      Text(notice.text).font(.subheadline)
      if let command = notice.command {
        Button {
          model.dismissNotice()
          model.perform(command.action)
        } label: {
          Text(command.label).font(.headline).frame(minHeight: 48)
        }
      }
    }
    .padding(.horizontal, 16)
    .frame(minHeight: 48)
    .background(Material.thick, in: RoundedRectangle(cornerRadius: 14))
    .padding(.horizontal, 12)
    .padding(.top, 48)
    .task(id: notice) {
      // Time enough to read it. A sleep that is cancelled means that the notice has gone already.
      guard (try? await Task.sleep(nanoseconds: 7_000_000_000)) != nil else { return }
      model.dismissNotice()
    }
  }
}

private struct ShareSheet: UIViewControllerRepresentable {
  let text: String

  func makeUIViewController(context: Context) -> UIActivityViewController {
    UIActivityViewController(activityItems: [text], applicationActivities: nil)
  }

  func updateUIViewController(_ controller: UIActivityViewController, context: Context) {}
}
