package app.fivefold.shipped;

import android.graphics.Rect;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Something on the screen, as a screen reader finds it.
 *
 * @param words its own, and then those of its children that cannot be pressed
 * @param bounds in the screen's pixels
 * @param customActions the labels of what a screen reader offers besides a tap
 */
record Node(String words, Rect bounds, boolean isLeaf, boolean isClickable, List<String> customActions) {
    /** Android's own actions have no label, but for these two. */
    private static final List<Integer> LABELLED_ACTIONS =
            List.of(AccessibilityNodeInfo.ACTION_CLICK, AccessibilityNodeInfo.ACTION_LONG_CLICK);

    /** Every node in a window, each after its children. */
    static List<Node> allIn(View window) {
        var nodes = new ArrayList<Node>();
        collectViews(window, nodes);
        return nodes;
    }

    private static void collectViews(View view, List<Node> nodes) {
        var provider = view.getAccessibilityNodeProvider();
        if (provider != null) {
            collectVirtual(provider, AccessibilityNodeProvider.HOST_VIEW_ID, nodes);
        } else if (view instanceof ViewGroup group) {
            for (int index = 0; index < group.getChildCount(); index++) {
                collectViews(group.getChildAt(index), nodes);
            }
        }
    }

    /** Adds a node and all below it, and returns the words that it lends to its parent. */
    private static String collectVirtual(AccessibilityNodeProvider provider, int id, List<Node> nodes) {
        var info = provider.createAccessibilityNodeInfo(id);
        if (info == null) {
            return "";
        }
        var words = new ArrayList<String>();
        words.add(Objects.toString(info.getContentDescription(), ""));
        words.add(Objects.toString(info.getText(), ""));
        for (int index = 0; index < info.getChildCount(); index++) {
            int child = AccessibilityNodeInfo.getVirtualDescendantId(info.getChildId(index));
            words.add(collectVirtual(provider, child, nodes));
        }
        words.removeIf(String::isEmpty);

        var bounds = new Rect();
        info.getBoundsInScreen(bounds);
        boolean isLeaf = info.getChildCount() == 0;
        var node = new Node(String.join(" ", words), bounds, isLeaf, info.isClickable(), customActionsOf(info));
        nodes.add(node);
        return node.isClickable ? "" : node.words;
    }

    private static List<String> customActionsOf(AccessibilityNodeInfo info) {
        return info.getActionList().stream()
                .filter(action -> action.getLabel() != null && !LABELLED_ACTIONS.contains(action.getId()))
                .map(action -> action.getLabel().toString())
                .toList();
    }
}
