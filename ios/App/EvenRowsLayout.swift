import FivefoldModel
import SwiftUI

/// Places its subviews as `EvenRows` says, each as tall as the tallest of its row.
struct EvenRowsLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    var width = CGFloat(EvenRows.idealWidth(of: idealWidths(of: subviews)))
    if let proposed = proposal.width, proposed.isFinite { width = proposed }
    return CGSize(width: width, height: frames(of: subviews, width: width).last?.maxY ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    for (subview, frame) in zip(subviews, frames(of: subviews, width: bounds.width)) {
      let corner = CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY)
      subview.place(at: corner, proposal: ProposedViewSize(frame.size))
    }
  }

  private func idealWidths(of subviews: Subviews) -> [Double] {
    subviews.map { Double($0.sizeThatFits(.unspecified).width) }
  }

  private func frames(of subviews: Subviews, width: CGFloat) -> [CGRect] {
    let gap = CGFloat(EvenRows.gap)
    var frames: [CGRect] = []
    var top: CGFloat = 0
    for row in EvenRows(idealWidths: idealWidths(of: subviews), width: Double(width)).widths {
      let widths = row.map { CGFloat($0) }
      let heights = zip(subviews.dropFirst(frames.count), widths).map { subview, width in
        subview.sizeThatFits(ProposedViewSize(width: width, height: nil)).height
      }
      let height = heights.max() ?? 0
      var left: CGFloat = 0
      for width in widths {
        frames.append(CGRect(x: left, y: top, width: width, height: height))
        left += width + gap
      }
      top += height + gap
    }
    return frames
  }
}
