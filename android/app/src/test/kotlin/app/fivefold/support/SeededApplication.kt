package app.fivefold.support

import app.fivefold.FivefoldApplication

class SeededApplication : FivefoldApplication() {
    override val seed = 5u
}
