package app.fivefold.ui

import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.heightIn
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
    EvenRows(modifier) {
        commands.forEachIndexed { index, command ->
            Button(
                onClick = { onPress(command.action) },
                modifier = Modifier.heightIn(min = 52.dp),
                enabled = command.enabled,
                colors = if (index == 0) ButtonDefaults.buttonColors() else ButtonDefaults.filledTonalButtonColors(),
                contentPadding = PaddingValues(horizontal = 12.dp, vertical = 4.dp),
            ) { Text(command.label, textAlign = TextAlign.Center) }
        }
    }
}
