import FivefoldModel
import SwiftUI
import UniformTypeIdentifiers

/// The system's pickers for backups. Each has a view of its own, because one view presents only one of them.
struct FilePickers: View {
  @Bindable var model: ArcadeModel

  var body: some View {
    let isExporting = Binding(get: { model.exporting != nil }, set: { _ in model.exporting = nil })
    ZStack {
      Color.clear.fileMover(isPresented: isExporting, file: model.exporting) { model.finishExport($0) }
      // Chat apps and drives give JSON files all sorts of types.
      Color.clear.fileImporter(isPresented: $model.isImporting, allowedContentTypes: [.data]) { choice in
        Task { await open(choice) }
      }
    }
  }

  private func open(_ choice: Result<URL, any Error>) async {
    switch choice {
    case .success(let file):
      let isScoped = file.startAccessingSecurityScopedResource()
      await model.importBackup(from: file)
      if isScoped { file.stopAccessingSecurityScopedResource() }
    case .failure(let error): model.report(error)
    }
  }
}
