import FivefoldCore
import FivefoldModel
import Network
import UIKit
import dnssd

/// Announces this phone's room on the Wi-Fi, and looks for others. If either fails, the code can still be typed.
@MainActor
final class Neighbourhood {
  private static let service: String = "_fivefold._tcp"

  private var advert: Advert?
  private var registration: DNSServiceRef?
  private var browser: NWBrowser?

  func follow(_ model: ArcadeModel) {
    UIApplication.shared.isIdleTimerDisabled = model.needs.screenOn
    if model.needs.advert != advert { announce(model.needs.advert) }
    if model.needs.browse != (browser != nil) {
      browser?.cancel()
      browser = model.needs.browse ? browse(for: model) : nil
    }
  }

  /// Not an NWListener, which announces only a port that it listens on itself.
  private func announce(_ next: Advert?) {
    if let registration { DNSServiceRefDeallocate(registration) }
    (advert, registration) = (next, nil)
    guard let next else { return }
    _ = DNSServiceRegister(
      &registration, 0, 0, next.name, Self.service, nil, nil, next.port.bigEndian, 0, nil, nil, nil)
  }

  private func browse(for model: ArcadeModel) -> NWBrowser {
    let browser = NWBrowser(for: .bonjour(type: Self.service, domain: nil), using: .tcp)
    browser.browseResultsChangedHandler = { results, _ in
      let names = results.compactMap { result -> String? in
        if case .service(let name, _, _, _) = result.endpoint { name } else { nil }
      }
      MainActor.assumeIsolated { model.found(names) }
    }
    model.found([])
    browser.start(queue: .main)
    return browser
  }
}
