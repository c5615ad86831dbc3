package app.fivefold.model

import android.app.Application
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.lifecycle.ViewModel
import androidx.lifecycle.viewModelScope
import app.fivefold.core.Arcade
import app.fivefold.core.ArcadeException
import app.fivefold.core.Device
import app.fivefold.core.Effect
import app.fivefold.core.InternalException
import app.fivefold.core.Notice
import app.fivefold.core.Phrases
import app.fivefold.core.Screen
import app.fivefold.openArcadeOf
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.receiveAsFlow
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import java.time.LocalDate

/** Stands between the screens and the core, and outlives a rotation. */
class ArcadeViewModel(
    application: Application,
) : ViewModel() {
    // The core dials only from followNeeds, once the right network is bound.
    private val arcade: Arcade = openArcadeOf(application).apply { deferDialling() }
    private var device: Device = application.device()
    private val pendingEffects: Channel<Effect> = Channel(Channel.UNLIMITED)
    private val pendingNotices: Channel<Notice> = Channel(Channel.UNLIMITED)
    private var lastFailure: String? = null
    private var listening: Boolean = false
    private val wifi: WifiBinding = WifiBinding(application)
    private val neighbourhood: Neighbourhood =
        Neighbourhood(application) { names ->
            call { found(names) }
            refresh()
        }

    @Volatile private var closed: Boolean = false

    val speaker: Speaker = Speaker(application, viewModelScope)
    val backups: Backups = Backups(this, application.contentResolver)
    val effects: Flow<Effect> = pendingEffects.receiveAsFlow()
    val notices: Flow<Notice> = pendingNotices.receiveAsFlow()

    /** Home, and the board that the app was left on. */
    val firstRoutes: List<String> = arcade.routes()

    var phrases: Phrases by mutableStateOf(arcade.phrases())
        private set

    /** Goes up whenever a screen may have changed. */
    var revision: Int by mutableIntStateOf(0)
        private set

    /** Others depend on this phone. */
    var screenOn: Boolean by mutableStateOf(false)
        private set

    /** How often the core has been called, which a test holds still while the board is. */
    internal var calls: Int = 0
        private set

    fun screen(route: String): Screen? = call { screen(route).also { notices().forEach(::tell) } }

    fun visit(route: String) {
        call { visit(route) }
        refresh()
    }

    fun perform(
        action: String,
        typed: String = "",
    ) {
        call { perform(action, typed) }?.let(pendingEffects::trySend)
        lastFailure = null
        refresh()
    }

    fun refresh() {
        val today = LocalDate.now().toString()
        if (today != device.today) setDevice(device.copy(today = today))
        followNeeds()
        revision++
    }

    fun wake(device: Device) {
        setDevice(device)
        call { wake() }
        refresh()
    }

    fun rest() {
        call { rest() }
        followNeeds()
        // Every move is already on its way to disk; this tries again whatever the disk refused.
        inBackground(work = { flush() })
    }

    internal fun inBackground(
        work: Arcade.() -> Unit,
        then: () -> Unit = {},
    ) {
        viewModelScope.launch {
            withContext(Dispatchers.IO) { call(work) }
            then()
        }
    }

    /** A call that fails becomes a message, never a crash. */
    internal fun <T> call(work: Arcade.() -> T): T? =
        try {
            calls++
            arcade.work()
        } catch (refusal: ArcadeException) {
            report(refusal)
        } catch (panic: InternalException) {
            report(panic)
        } catch (failure: IllegalStateException) {
            // The core may be closed under a frame or a search that was on its way, and that is no failure.
            if (closed) null else report(failure)
        }

    private fun setDevice(device: Device) {
        this.device = device
        call { setDevice(device) }
        call { phrases() }?.let { phrases = it }
    }

    private fun followNeeds() {
        wifi.follow(call { destination() })
        call { dial() }
        val needs = call { needs() } ?: return
        neighbourhood.follow(call { adverts() }.orEmpty(), needs.browse)
        screenOn = needs.screenOn
        if (needs.listen && !listening) {
            listening = true
            inBackground(work = { listen() }) {
                listening = false
                refresh()
            }
        }
    }

    internal fun tell(notice: Notice) {
        pendingNotices.trySend(notice)
    }

    internal fun report(failure: Exception): Nothing? {
        // A call that fails in every frame is told of once.
        val cause = failure.message ?: failure.javaClass.simpleName
        if (cause != lastFailure) tell(Notice("${phrases.failure}: $cause", null))
        lastFailure = cause
        return null
    }

    override fun onCleared() {
        call {
            rest()
            flush()
        }
        followNeeds()
        closed = true
        arcade.close()
        speaker.close()
    }
}
