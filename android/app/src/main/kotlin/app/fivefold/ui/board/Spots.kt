package app.fivefold.ui.board

import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityManager.AccessibilityStateChangeListener
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.AbsoluteAlignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.platform.LocalViewConfiguration
import androidx.compose.ui.platform.ViewConfiguration
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import app.fivefold.core.Command
import app.fivefold.model.ArcadeViewModel
import app.fivefold.model.BoardDriver

/** The board for TalkBack and switch access: a node for each cell, and one that tells what has happened. */
@Composable
fun Spots(
    model: ArcadeViewModel,
    driver: BoardDriver,
) {
    // Hundreds of nodes are work that only those who use them should pay for.
    if (!isAccessibilityOn()) return
    val system = LocalViewConfiguration.current
    val exact = remember(system) { ExactTargets(system) }
    CompositionLocalProvider(LocalViewConfiguration provides exact) { Nodes(model, driver) }
}

/** Without this, Compose grows each clickable node to 48 dp, and hides from TalkBack the cells that this covers. */
private class ExactTargets(
    system: ViewConfiguration,
) : ViewConfiguration by system {
    override val minimumTouchTargetSize: DpSize = DpSize.Zero
}

@Composable
private fun Nodes(
    model: ArcadeViewModel,
    driver: BoardDriver,
) {
    LaunchedEffect(driver, driver.viewport) { model.state.collect { driver.loadSpots() } }

    fun perform(command: Command): Boolean {
        model.perform(command.action)
        return true
    }
    Box(Modifier.fillMaxSize().semantics { isTraversalGroup = true }, AbsoluteAlignment.TopLeft) {
        Box(
            Modifier.size(1.dp).semantics {
                liveRegion = LiveRegionMode.Polite
                contentDescription = driver.announcement
                traversalIndex = -1f
            },
        )
        driver.spots.forEachIndexed { index, (area, label, tap, others) ->
            Box(
                Modifier.absoluteOffset(area.x.dp, area.y.dp).size(area.width.dp, area.height.dp).semantics {
                    contentDescription = label
                    traversalIndex = index.toFloat()
                    if (tap != null) onClick(tap.label) { perform(tap) }
                    customActions = others.map { other -> CustomAccessibilityAction(other.label) { perform(other) } }
                },
            )
        }
    }
}

@Composable
private fun isAccessibilityOn(): Boolean {
    val manager = LocalContext.current.getSystemService(AccessibilityManager::class.java)
    var on by remember { mutableStateOf(manager.isEnabled) }
    DisposableEffect(manager) {
        val listener = AccessibilityStateChangeListener { on = it }
        manager.addAccessibilityStateChangeListener(listener)
        onDispose { manager.removeAccessibilityStateChangeListener(listener) }
    }
    return on
}
