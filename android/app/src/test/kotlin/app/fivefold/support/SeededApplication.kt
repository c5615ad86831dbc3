package app.fivefold.support

import app.fivefold.FivefoldApplication

class SeededApplication : FivefoldApplication() {
    public override var seed = 5u
}
