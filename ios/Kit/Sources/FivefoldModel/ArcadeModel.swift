import FivefoldCore
import Foundation
import Observation

/// Stands between the views and the core: the back stack, the screens on it, and what there is to tell.
@MainActor @Observable
public final class ArcadeModel {
  /// The route at the bottom of the back stack.
  public let home: String
  public private(set) var screens: [String: Screen] = [:]
  public private(set) var phrases: Phrases
  /// The first is on show.
  public private(set) var notices: [Notice] = []
  /// Text that waits for the share sheet.
  public var sharing: String?
  /// A backup that waits for the file picker to move it.
  public var exporting: URL?
  /// The file picker is wanted, to choose a backup.
  public var isImporting: Bool = false
  /// What the app should keep going now.
  public private(set) var needs: Needs = Needs(advert: nil, browse: false, listen: false, screenOn: false)
  /// This phone's room, once for each network that it is hosted on.
  public private(set) var adverts: [Advert] = []
  /// The server that the room's link leads to, while the link runs.
  public private(set) var server: URL?

  @ObservationIgnored public var onCue: (Cue) -> Void = { _ in }
  @ObservationIgnored public var onAnnouncement: (String) -> Void = { _ in }
  @ObservationIgnored public var onSystemSettings: () -> Void = {}

  let arcade: Arcade
  let localNetwork: LocalNetworkPermission = LocalNetworkPermission()
  private(set) var isAwake: Bool = true
  private var stack: [String]
  @ObservationIgnored private var isListening: Bool = false
  @ObservationIgnored private var device: Device
  @ObservationIgnored private var boards: [String: BoardModel] = [:]

  /// Takes up the saves in `folder`. With a `seed`, every deal is repeatable.
  public init(folder: URL, device: Device, seed: UInt32? = nil) throws {
    let arcade = try Arcade(folder: folder.path, device: device, seed: seed)
    let routes = try arcade.routes()
    self.arcade = arcade
    self.device = device
    home = routes[0]
    stack = Array(routes.dropFirst())
    phrases = try arcade.phrases()
    localNetwork.onDenial = { [weak self] in self?.tellOfLocalNetworkDenial() }
    for route in routes { load(route) }
    call { try $0.visit(route: front) }
    followNeeds()
  }

  /// The routes above home.
  public var path: [String] {
    get { stack }
    set {
      stack = newValue
      boards = boards.filter { newValue.contains($0.key) }
      call { try $0.visit(route: front) }
      refresh()
    }
  }

  /// The route in front.
  public var front: String { stack.last ?? home }

  /// The frame loop of a board's route.
  public func board(_ route: String) -> BoardModel {
    let board = boards[route] ?? BoardModel(model: self, route: route)
    boards[route] = board
    return board
  }

  /// Fetches a screen afresh.
  public func load(_ route: String) {
    if let screen = call({ try $0.screen(route: route) }), screen != screens[route] {
      screens[route] = screen
    }
    for notice in call({ try $0.notices() }) ?? [] { tell(notice) }
  }

  /// Carries out the action of a command or an item, with the text that was typed for it.
  public func perform(_ action: String, typed: String = "") {
    switch call({ try $0.perform(action: action, typed: typed) }) ?? nil {
    case .open(let route)? where route != front: path.append(route)
    case .show(let route)?: path = [route]
    case .share(let text)?: sharing = text
    case .export(let name)?: Task { await export(as: name) }
    case .import?: isImporting = true
    case .systemSettings?: onSystemSettings()
    default: refresh()
    }
  }

  public func dismissNotice() {
    notices = Array(notices.dropFirst())
  }

  /// For when the scene's phase or the phone's appearance changes. Only the background closes a room.
  public func follow(_ presence: Presence, device: Device) {
    localNetwork.isActive = presence == .active
    switch presence {
    case .active:
      wake(device)
    case .inactive:
      wake(device)
      // From the app switcher, the app can be ended with no more warning.
      call { try $0.flush() }
    case .background:
      rest()
    }
  }

  /// Takes up the room and the board again, on the phone as it is now.
  public func wake(_ device: Device) {
    self.device = device
    isAwake = true
    call { try $0.setDevice(device: device) }
    call { try $0.wake() }
    phrases = call { try $0.phrases() } ?? phrases
    refresh()
  }

  /// Stops every search and the network, and returns once every move is on disk.
  public func rest() {
    isAwake = false
    call { try $0.rest() }
    call { try $0.flush() }
    followNeeds()
  }

  func refresh() {
    if device.today != Device.date(of: Date()) {
      device = Device(languages: device.languages, dark: device.dark, reducedMotion: device.reducedMotion)
      call { try $0.setDevice(device: device) }
    }
    load(front)
    boards[front]?.reload()
    followNeeds()
  }

  private func followNeeds() {
    guard let latest = call({ try $0.needs() }) else { return }
    if latest != needs { needs = latest }
    let latestAdverts = call { try $0.adverts() } ?? []
    if latestAdverts != adverts { adverts = latestAdverts }
    let latestServer: URL? = call { try $0.destination()?.secureServerURL } ?? nil
    if latestServer != server { server = latestServer }

    guard needs.listen, !isListening else { return }
    isListening = true
    Task { [weak self, arcade] in
      await Self.news(from: arcade)
      self?.isListening = false
      self?.refresh()
    }
  }

  /// The wait can be long, so it must not hold one of the few threads that tasks share.
  private nonisolated static func news(from arcade: Arcade) async {
    await withCheckedContinuation { (continuation: CheckedContinuation<Void, Never>) in
      DispatchQueue.global().async {
        try? arcade.listen()
        continuation.resume()
      }
    }
  }

  /// A call that fails becomes a message, never a crash.
  @discardableResult
  func call<Answer>(_ work: (Arcade) throws -> Answer) -> Answer? {
    do {
      return try work(arcade)
    } catch {
      report(error)
      return nil
    }
  }

  public func report(_ error: any Error) {
    let cause = if case ArcadeError.Refused(let message) = error { message } else { error.localizedDescription }
    tell(Notice(text: "\(phrases.failure): \(cause)", command: nil))
  }

  /// A call that fails in every frame is told of once.
  func tell(_ notice: Notice) {
    guard !notices.contains(notice) else { return }
    notices.append(notice)
    onAnnouncement(notice.text)
  }
}
