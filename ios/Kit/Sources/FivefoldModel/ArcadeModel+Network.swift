import FivefoldCore
import Foundation

extension ArcadeModel {
  /// Takes the names of all the rooms' services that are in sight.
  public func found(_ names: [String]) {
    call { try $0.found(names: names) }
    refresh()
  }

  /// Takes the system's latest word on the local network. A denial that lasts becomes a notice.
  public func setLocalNetworkDenied(_ isDenied: Bool) {
    localNetwork.isDenied = isDenied
  }

  func tellOfLocalNetworkDenial() {
    settingsAction = call { try $0.localNetworkDenied() }
    refresh()
  }
}

extension Destination {
  /// The server's address for a request by the system's own networking, or `nil` for a room nearby.
  ///
  /// It is always `https`, since App Transport Security stops a plain request before it is tried.
  var secureServerURL: URL? {
    guard case .server(let address) = self, var parts = URLComponents(string: address) else { return nil }
    if parts.scheme == "http" { parts.port = parts.port ?? 80 }
    parts.scheme = "https"
    return parts.url
  }
}
