package app.fivefold.ui.board

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.fivefold.core.Board
import app.fivefold.model.ArcadeViewModel
import app.fivefold.ui.Figures
import app.fivefold.ui.TopBar

/** The score above the board and the actions below it; on a wide screen, both beside it. */
@Composable
fun BoardScreen(
    model: ArcadeViewModel,
    route: String,
    board: Board,
    onBack: (() -> Unit)?,
) {
    BoxWithConstraints(Modifier.fillMaxSize(), Alignment.Center) {
        val height = maxHeight
        val roomy = height > 700.dp
        val column = Modifier.widthIn(max = 640.dp).padding(horizontal = 12.dp)
        if (maxWidth > height * 1.15f) {
            val boardWidth = min(height * 1.1f, maxWidth - 280.dp)
            Row(verticalAlignment = Alignment.CenterVertically) {
                BoardView(model, route, Modifier.width(boardWidth).fillMaxHeight())
                Column(
                    Modifier.widthIn(max = 460.dp).heightIn(max = 560.dp).fillMaxHeight(),
                    Arrangement.SpaceBetween,
                ) {
                    Column {
                        TopBar(board.title, onBack, model::perform, menu = board.menu)
                        Figures(board.figures, column, roomy)
                    }
                    Footer(board, model::perform, column.weight(1f, fill = false).padding(top = 6.dp))
                }
            }
        } else {
            Column(horizontalAlignment = Alignment.CenterHorizontally) {
                TopBar(board.title, onBack, model::perform, menu = board.menu)
                Figures(board.figures, column, roomy)
                BoardView(model, route, Modifier.fillMaxWidth().weight(1f))
                Footer(board, model::perform, column.heightIn(max = height * 0.58f))
            }
        }
    }
}
