package app.fivefold.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.width
import androidx.compose.material3.Button
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.fivefold.core.Command

/** Buttons side by side while they fit. The first is the main one. */
@Composable
fun Buttons(
    commands: List<Command>,
    onPress: (String) -> Unit,
    modifier: Modifier = Modifier,
) {
    FlowRow(modifier, Arrangement.spacedBy(8.dp), Arrangement.spacedBy(8.dp)) {
        commands.forEachIndexed { index, command ->
            Button(
                onClick = { onPress(command.action) },
                modifier = Modifier.weight(1f).width(IntrinsicSize.Max).heightIn(min = 52.dp),
                enabled = command.enabled,
                colors = if (index == 0) ButtonDefaults.buttonColors() else ButtonDefaults.filledTonalButtonColors(),
                contentPadding = PaddingValues(horizontal = 14.dp, vertical = 8.dp),
            ) { Text(command.label, textAlign = TextAlign.Center) }
        }
    }
}
