package app.fivefold.model

import android.content.Context
import android.net.ConnectivityManager
import android.net.LinkProperties
import android.net.Network
import android.net.NetworkCapabilities.TRANSPORT_VPN
import android.net.NetworkCapabilities.TRANSPORT_WIFI
import android.net.NetworkRequest
import android.os.Handler
import android.os.Looper
import android.util.Log
import app.fivefold.core.Destination
import java.net.InetAddress

/**
 * Binds the app's sockets to the Wi-Fi that a nearby room's host is on.
 *
 * While a Wi-Fi or a hotspot has no internet, Android sends every new connection over mobile data, where the host
 * cannot be reached. Call this on the main thread only.
 */
class WifiBinding(
    context: Context,
) {
    private val connectivity: ConnectivityManager = context.getSystemService(ConnectivityManager::class.java)
    private var watcher: Watcher? = null

    /** Once this returns, new sockets go the right way to the destination. */
    fun follow(destination: Destination?) {
        // The address is in figures, so nothing is looked up.
        val host = (destination as? Destination.Nearby)?.let { InetAddress.getByName(it.address) }
        if (host == watcher?.host) return
        try {
            val previous = watcher
            watcher = null
            previous?.stop()
            watcher = host?.let(::Watcher)?.apply { start() }
        } catch (refusal: SecurityException) {
            // Android 11 sometimes refuses these calls by mistake (its bug 175055271). The next call tries again.
            Log.w("Fivefold", "The room is dialled on the default network", refusal)
        }
    }

    /** Keeps the binding right, since a Wi-Fi that drops comes back as another [Network]. */
    private inner class Watcher(
        val host: InetAddress,
    ) : ConnectivityManager.NetworkCallback() {
        private val links: MutableMap<Network, LinkProperties> = mutableMapOf()

        fun start() {
            // The callback that replaces this list answers only later, and never says that there is no Wi-Fi.
            @Suppress("DEPRECATION")
            val networks = connectivity.allNetworks
            for (network in networks.filter(::isWifi)) {
                connectivity.getLinkProperties(network)?.let { links[network] = it }
            }
            val wifi = NetworkRequest.Builder().addTransportType(TRANSPORT_WIFI).build()
            connectivity.registerNetworkCallback(wifi, this, Handler(Looper.getMainLooper()))
            bind()
        }

        fun stop() {
            connectivity.bindProcessToNetwork(null)
            connectivity.unregisterNetworkCallback(this)
        }

        override fun onLinkPropertiesChanged(
            network: Network,
            link: LinkProperties,
        ) {
            links[network] = link
            bind()
        }

        override fun onLost(network: Network) {
            links.remove(network)
            bind()
        }

        private fun bind() {
            connectivity.bindProcessToNetwork(links.entries.find { it.value.hasNeighbour(host) }?.key)
        }
    }

    /** A VPN also claims the transport of the network beneath it. */
    private fun isWifi(network: Network): Boolean {
        val capabilities = connectivity.getNetworkCapabilities(network) ?: return false
        return capabilities.hasTransport(TRANSPORT_WIFI) && !capabilities.hasTransport(TRANSPORT_VPN)
    }
}

/** Whether the address is another phone's in this subnet. A phone that hosts stays unbound, to answer on all sides. */
private fun LinkProperties.hasNeighbour(address: InetAddress): Boolean {
    val isOwn = linkAddresses.any { it.address == address }
    return !isOwn && routes.any { !it.isDefaultRoute && it.matches(address) }
}
