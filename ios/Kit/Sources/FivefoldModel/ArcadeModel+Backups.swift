import FivefoldCore
import Foundation

extension ArcadeModel {
  /// Merges the file in, or says why not.
  public func importBackup(from file: URL) async {
    let work = Task.detached { [arcade] in
      let handle = try FileHandle(forReadingFrom: file)
      defer { try? handle.close() }
      try arcade.importBackup(bytes: handle.read(upToCount: Int(backupReadLimit())) ?? Data())
    }
    if case .failure(let error) = await work.result { report(error) }
    refresh()
  }

  /// For when the picker has moved the backup, or has failed to.
  public func finishExport(_ outcome: Result<URL, any Error>) {
    switch outcome {
    case .success: tell(Notice(text: phrases.exported, command: nil))
    case .failure(let error): report(error)
    }
  }

  /// Makes the folder for the seats' secrets, so that it can be kept out of the phone's backup before it holds any.
  public func makeSecretsFolder() throws -> URL {
    let folder = URL(fileURLWithPath: try arcade.secretsFolder(), isDirectory: true)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    return folder
  }

  func export(as name: String) async {
    let file = FileManager.default.temporaryDirectory.appendingPathComponent(name)
    let work = Task.detached { [arcade] in try arcade.exportBackup().write(to: file, options: .atomic) }
    if case .failure(let error) = await work.result { report(error) } else { exporting = file }
  }
}
