package app.fivefold.support

import app.fivefold.FivefoldApplication

class SeededApplication : FivefoldApplication() {
    public override var seed = 5u

    override fun openArcade() = super.openArcade().apply { hostOn("127.0.0.1") }
}
