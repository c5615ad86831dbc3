package app.fivefold.model

import android.content.Context
import android.net.nsd.NsdManager
import android.net.nsd.NsdServiceInfo
import android.net.wifi.WifiManager
import android.os.Handler
import android.os.Looper
import app.fivefold.core.Advert

private const val SERVICE: String = "_fivefold._tcp"

/** Announces this phone's room, and looks for others. If either fails, the code can still be typed. */
class NearbyDiscovery(
    private val context: Context,
    private val onFound: (List<String>) -> Unit,
) {
    private val nsd: NsdManager by lazy { context.getSystemService(NsdManager::class.java) }
    private val main: Handler = Handler(Looper.getMainLooper())

    // Before Android 13, the Wi-Fi drops multicast unless an app holds this.
    private val multicast: WifiManager.MulticastLock? by lazy {
        val wifi: WifiManager? = context.getSystemService(WifiManager::class.java)
        wifi?.createMulticastLock("fivefold")?.apply { setReferenceCounted(false) }
    }
    private var announcements: List<Announcement> = emptyList()
    private var search: Search? = null

    fun follow(
        adverts: List<Advert>,
        browse: Boolean,
    ) {
        val announced = announcements.map { it.advert }
        val browsing = search != null
        if (adverts == announced && browse == browsing) return
        if (adverts.isNotEmpty() || browse) multicast?.acquire() else multicast?.release()
        if (adverts != announced) {
            for (announcement in announcements) stopping { nsd.unregisterService(announcement) }
            announcements = adverts.map { Announcement(it).apply { start() } }
        }
        if (browse != browsing) {
            search?.let { stopping { nsd.stopServiceDiscovery(it) } }
            search = if (browse) Search().apply { start() } else null
        }
    }

    private fun stopping(stop: () -> Unit) {
        try {
            stop()
        } catch (_: IllegalArgumentException) {
            // The system forgets a listener whose start failed.
        }
    }

    private inner class Announcement(
        val advert: Advert,
    ) : NsdManager.RegistrationListener {
        fun start() {
            val service = NsdServiceInfo()
            service.serviceName = advert.name
            service.serviceType = SERVICE
            service.port = advert.port.toInt()
            nsd.registerService(service, NsdManager.PROTOCOL_DNS_SD, this)
        }

        override fun onServiceRegistered(service: NsdServiceInfo): Unit = Unit

        override fun onServiceUnregistered(service: NsdServiceInfo): Unit = Unit

        override fun onRegistrationFailed(
            service: NsdServiceInfo,
            error: Int,
        ): Unit = Unit

        override fun onUnregistrationFailed(
            service: NsdServiceInfo,
            error: Int,
        ): Unit = Unit
    }

    private inner class Search : NsdManager.DiscoveryListener {
        private val names: MutableSet<String> = mutableSetOf()

        fun start() {
            change { clear() }
            nsd.discoverServices(SERVICE, NsdManager.PROTOCOL_DNS_SD, this)
        }

        /** The system calls on a thread of its own. */
        private fun change(edit: MutableSet<String>.() -> Unit) {
            main.post { if (search === this) onFound(names.apply(edit).toList()) }
        }

        override fun onServiceFound(service: NsdServiceInfo): Unit = change { add(service.serviceName) }

        override fun onServiceLost(service: NsdServiceInfo): Unit = change { remove(service.serviceName) }

        override fun onDiscoveryStarted(type: String): Unit = Unit

        override fun onDiscoveryStopped(type: String): Unit = Unit

        override fun onStartDiscoveryFailed(
            type: String,
            error: Int,
        ): Unit = Unit

        override fun onStopDiscoveryFailed(
            type: String,
            error: Int,
        ): Unit = Unit
    }
}
