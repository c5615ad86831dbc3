import FivefoldCore

/// A layer of the core's with its sprite looked up, so that it can still be painted once the slot is reused.
public enum Part: Equatable, Sendable {
  case marks([Mark])
  /// A sprite, enlarged about its origin and then moved.
  case stamp(KeptSprite, x: Float, y: Float, scale: Float)
}

/// A sprite that a view holds. It is equal only to itself, so that comparing two costs nothing.
public final class KeptSprite: Equatable, Sendable {
  public let parts: [Part]

  init(parts: [Part]) {
    self.parts = parts
  }

  public static func == (one: KeptSprite, other: KeptSprite) -> Bool {
    one === other
  }
}

/// The sprites that one board's view holds. The core follows what is in them through `sheet`.
final class Sprites {
  let sheet: SpriteSheet
  private var slots: [UInt32: KeptSprite] = [:]

  init() throws {
    sheet = try SpriteSheet()
  }

  /// Keeps the frame's new sprites, and gives its drawing.
  func take(_ frame: SpriteFrame) -> [Part] {
    for sprite in frame.sprites { slots[sprite.slot] = KeptSprite(parts: resolve(sprite.layers)) }
    return resolve(frame.layers)
  }

  private func resolve(_ layers: [Layer]) -> [Part] {
    layers.compactMap { layer -> Part? in
      switch layer {
      case .marks(let marks): .marks(marks)
      case .stamp(let slot, let x, let y, let scale): slots[slot].map { .stamp($0, x: x, y: y, scale: scale) }
      }
    }
  }
}
