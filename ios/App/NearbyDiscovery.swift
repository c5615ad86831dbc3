import FivefoldCore
import FivefoldModel
import Network
import dnssd

/// Announces this phone's room on the Wi-Fi, and looks for others. If either fails, the code can still be typed.
@MainActor
final class NearbyDiscovery {
  private static let service: String = "_fivefold._tcp"

  private var registrations: [DNSServiceRef] = []
  private var browser: NWBrowser?

  /// Not with an NWListener, which announces only a port that it listens on itself.
  func announce(_ adverts: [Advert]) {
    for registration in registrations { DNSServiceRefDeallocate(registration) }
    registrations = adverts.compactMap { advert in
      var registration: DNSServiceRef?
      _ = DNSServiceRegister(
        &registration, 0, 0, advert.name, Self.service, nil, nil, advert.port.bigEndian, 0, nil, nil, nil)
      return registration
    }
  }

  func startBrowsing(for model: ArcadeModel) {
    stopBrowsing(for: model)
    let browser = NWBrowser(for: .bonjour(type: Self.service, domain: nil), using: .tcp)
    browser.browseResultsChangedHandler = { results, _ in
      let names = results.compactMap { result -> String? in
        if case .service(let name, _, _, _) = result.endpoint { name } else { nil }
      }
      MainActor.assumeIsolated { model.found(names) }
    }
    browser.stateUpdateHandler = { state in
      let isDenied = state == .waiting(.dns(DNSServiceErrorType(kDNSServiceErr_PolicyDenied)))
      MainActor.assumeIsolated { model.setLocalNetworkDenied(isDenied) }
    }
    model.found([])
    browser.start(queue: .main)
    self.browser = browser
  }

  func stopBrowsing(for model: ArcadeModel) {
    browser?.cancel()
    browser = nil
    model.setLocalNetworkDenied(false)
  }
}
