package app.fivefold.ui.board

import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.SizeTransform
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.togetherWith
import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.gestures.detectDragGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.fivefold.core.Board
import app.fivefold.core.Command
import app.fivefold.core.Panel
import app.fivefold.ui.Buttons
import app.fivefold.ui.FittedText
import app.fivefold.ui.largeText
import app.fivefold.ui.paint.PictureView

/** Room for a headline and five lines. */
private val CAPTION_HEIGHT: Dp = 128.dp

/** The status and the tools, or the panel that takes their place. It never covers the board. */
@Composable
fun Footer(
    board: Board,
    onPress: (String) -> Unit,
    modifier: Modifier = Modifier,
) {
    val result = board.panel?.takeIf { it.commands.isNotEmpty() }
    AnimatedContent(
        result,
        // Taking the drags means that a swipe meant for the board presses no button.
        modifier.padding(bottom = 12.dp).pointerInput(Unit) { detectDragGestures { _, _ -> } },
        transitionSpec = { fadeIn(tween(220)) togetherWith fadeOut(tween(100)) using SizeTransform(clip = false) },
        contentAlignment = Alignment.BottomCenter,
        contentKey = { it?.title },
    ) { panel ->
        // A panel on its way out has had its answer.
        if (panel != null) PanelView(panel) { if (panel == result) onPress(it) } else Tools(board, onPress)
    }
}

@Composable
private fun Tools(
    board: Board,
    onPress: (String) -> Unit,
) {
    val caption = board.panel?.takeIf { it.commands.isEmpty() }
    Column {
        if (caption != null) Caption(caption, Modifier.weight(1f, fill = false)) else Status(board.status)
        Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
            for (tool in board.tools) Tool(tool, onPress, Modifier.weight(1f))
        }
    }
}

@Composable
private fun Status(status: String) {
    val style = MaterialTheme.typography.bodyLarge.copy(textAlign = TextAlign.Center)
    val lines = if (largeText) 2 else 1
    // A fixed height, so that the board does not move when the words change.
    val height = with(LocalDensity.current) { style.fontSize.toDp() * 1.35f * lines + 14.dp }
    Box(Modifier.fillMaxWidth().height(height), Alignment.TopCenter) {
        FittedText(status, style, colour = MaterialTheme.colorScheme.onSurfaceVariant, lines = lines)
    }
}

/** A panel with no buttons. Its height is fixed, as the status's is, and words that do not fit scroll. */
@Composable
private fun Caption(
    caption: Panel,
    modifier: Modifier,
) {
    val styles = MaterialTheme.typography
    // Each caption starts at its top.
    val scroll = remember(caption.title) { ScrollState(0) }
    Column(
        modifier
            .padding(bottom = 8.dp)
            .height(CAPTION_HEIGHT)
            .fillMaxWidth()
            .verticalScroll(scroll),
    ) {
        val headline = Modifier.semantics { heading() }
        Text(caption.title, headline, MaterialTheme.colorScheme.primary, style = styles.titleMedium)
        Text(caption.text, style = styles.bodyMedium)
    }
}

@Composable
private fun Tool(
    command: Command,
    onPress: (String) -> Unit,
    modifier: Modifier,
) {
    val colours = MaterialTheme.colorScheme
    val labelled = !largeText
    Column(
        modifier
            .heightIn(min = 60.dp)
            .clip(MaterialTheme.shapes.medium)
            .background(colours.surface)
            .clickable(command.enabled, role = Role.Button) { onPress(command.action) }
            .semantics { if (!labelled) contentDescription = command.label }
            .alpha(if (command.enabled) 1f else 0.38f)
            .padding(4.dp),
        Arrangement.spacedBy(2.dp, Alignment.CenterVertically),
        Alignment.CenterHorizontally,
    ) {
        command.icon?.let { PictureView(it, Modifier.size(if (labelled) 24.dp else 34.dp), colours.primary) }
        if (labelled) FittedText(command.label, MaterialTheme.typography.labelMedium)
    }
}

@Composable
private fun PanelView(
    panel: Panel,
    onPress: (String) -> Unit,
) {
    Surface(shape = MaterialTheme.shapes.large, shadowElevation = 3.dp) {
        Column(Modifier.padding(if (largeText) 8.dp else 14.dp), Arrangement.spacedBy(if (largeText) 6.dp else 12.dp)) {
            // Where room is short the words scroll, and the buttons stay in reach.
            Column(
                Modifier.weight(1f, fill = false).fillMaxWidth().verticalScroll(rememberScrollState()),
                horizontalAlignment = Alignment.CenterHorizontally,
            ) {
                val styles = MaterialTheme.typography
                val style = if (largeText) styles.titleMedium else styles.headlineSmall
                FittedText(panel.title, style, Modifier.semantics { heading() }, MaterialTheme.colorScheme.primary)
                val body = if (largeText) styles.bodyMedium else styles.bodyLarge
                Text(panel.text, textAlign = TextAlign.Center, style = body)
            }
            Buttons(panel.commands, onPress)
        }
    }
}
