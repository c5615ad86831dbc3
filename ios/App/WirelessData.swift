import Foundation

/// An iPhone sold in mainland China keeps an app off every network until the player allows it "wireless data". It asks
/// when the app uses the system's networking, but not for the core's plain sockets.
enum WirelessData {
  /// Makes one request to the room's server. The answer does not matter: the core keeps dialling until it is let out.
  static func ask(byRequesting server: URL) async {
    let session = URLSession(configuration: .ephemeral)
    var request = URLRequest(url: server)
    request.httpMethod = "HEAD"
    _ = try? await session.data(for: request)
    session.invalidateAndCancel()
  }
}
