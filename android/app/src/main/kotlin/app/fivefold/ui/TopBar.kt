package app.fivefold.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.DropdownMenu
import androidx.compose.material3.DropdownMenuItem
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.res.painterResource
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.fivefold.R
import app.fivefold.core.Command
import app.fivefold.model.ArcadeViewModel
import app.fivefold.ui.paint.PictureView

@Composable
fun TopBar(
    model: ArcadeViewModel,
    title: String,
    onBack: (() -> Unit)?,
    toolbar: List<Command> = emptyList(),
    menu: List<Command> = emptyList(),
) {
    Row(
        Modifier
            .heightIn(
                min =
                    if (onBack ==
                        null
                    ) {
                        60.dp
                    } else {
                        52.dp
                    },
            ).padding(horizontal = 4.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        if (onBack != null) {
            IconButton(onBack, Modifier.size(48.dp)) { Icon(painterResource(R.drawable.ic_back), model.phrases.back) }
        }
        FittedText(
            title,
            if (onBack == null) MaterialTheme.typography.headlineLarge else MaterialTheme.typography.titleLarge,
            Modifier.weight(1f).padding(start = if (onBack == null) 16.dp else 4.dp).semantics { heading() },
        )
        for (command in toolbar) {
            IconButton(
                { model.perform(command.action) },
                Modifier.size(48.dp).semantics {
                    contentDescription =
                        command.label
                },
            ) {
                command.icon?.let { PictureView(it, Modifier.size(24.dp), MaterialTheme.colorScheme.onSurface) }
            }
        }
        if (menu.isNotEmpty()) Menu(model, menu)
    }
}

@Composable
private fun Menu(
    model: ArcadeViewModel,
    commands: List<Command>,
) {
    var open by remember { mutableStateOf(false) }
    Box {
        IconButton(
            { open = true },
            Modifier.size(48.dp),
        ) { Icon(painterResource(R.drawable.ic_more), model.phrases.more) }
        DropdownMenu(open, { open = false }) {
            for (command in commands) {
                DropdownMenuItem(
                    text = { Text(command.label, style = MaterialTheme.typography.bodyLarge) },
                    enabled = command.enabled,
                    onClick = {
                        open = false
                        model.perform(command.action)
                    },
                )
            }
        }
    }
}
