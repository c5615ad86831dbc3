package app.fivefold.together

import java.io.File
import java.net.InetAddress
import java.net.ServerSocket
import java.net.Socket
import kotlin.concurrent.thread

/** The real fivefold-server on loopback, and a wire to it that can be cut. */
class Server(
    private val program: String,
    private val data: File,
) {
    private val loopback = InetAddress.getByName("127.0.0.1")
    private val wire = ServerSocket(0, 8, loopback)
    private val sockets = mutableListOf<Socket>()
    private var cut = false
    private var process: Process? = null

    @Volatile private var port = 0

    val wirePort = wire.localPort

    init {
        thread(isDaemon = true) { while (true) relay(wire.accept()) }
    }

    fun start() {
        val flags = listOf("--listen", "127.0.0.1:$port", "--pace", "0", "--messages-per-second", "5000")
        // No turn runs out, however slowly the test plays.
        val patience = listOf("--turn-seconds", "${UShort.MAX_VALUE}")
        val started = ProcessBuilder(listOf(program, "--data", data.path) + flags + patience).start()
        process = started
        val greeting = started.inputStream.bufferedReader().readLine()
        port = greeting.substringAfterLast(':').toInt()
    }

    fun kill() {
        process?.destroyForcibly()?.waitFor()
    }

    @Synchronized
    fun cutWire() {
        cut = true
        sockets.forEach(Socket::close)
    }

    @Synchronized
    fun mendWire() {
        cut = false
    }

    @Synchronized
    private fun relay(near: Socket) {
        val far = if (cut) null else runCatching { Socket(loopback, port) }.getOrNull()
        if (far == null) return near.close()
        for ((from, to) in listOf(near to far, far to near)) {
            sockets += from.apply { tcpNoDelay = true }
            thread(isDaemon = true) { to.use { runCatching { from.getInputStream().copyTo(to.getOutputStream()) } } }
        }
    }
}
