## Finding and making a room

room-friends = Friends
room-name = Your name
room-return = Your room
room-joining = Join a room
room-looking = Rooms on this Wi-Fi will show here.
room-of = { $name }’s room
room-unnamed = A room nearby
room-join = Join
room-code-prompt = Type a room’s code, or paste the invitation
room-making = Make a room
room-host = Host nearby
room-open = Host on server
room-server = Server address
room-server-about = Friends who are not on one Wi-Fi meet on a Fivefold server.
room-server-bad = That is not an address. One looks like wss://ludo.example.
room-no-code = That is no room’s code. Check its 6 or 10 characters.
room-no-server = That needs a server. Enter its address in Settings, or paste the whole invitation.
room-no-network = To host, join a Wi-Fi network or turn your hotspot on.
room-network-denied = Fivefold is not allowed on the local network, so it cannot find, join or host nearby rooms.
room-open-settings = Open Settings
room-cannot-host = This phone cannot host now: { $cause }
room-leave-first = You already have a room. Leave that one first.

## In a room

room-title = Room
room-code = Room code
room-about-nearby = Stay on the host’s Wi-Fi or hotspot.
room-about-server = On { $server }
room-networks = This room is on
room-on-wifi = Your Wi-Fi
room-on-hotspot = Your hotspot
room-on-either = Your Wi-Fi or hotspot
room-on-other = Your hotspot or another network
room-seats = Seats
room-seat-free = Free. A bot takes it if nobody does
room-seat-bot = Bot
room-seat-you = You
room-seat-here = Here
room-seat-away = Cut off. A bot stands in
room-seat-idle = Ran out of time. A bot stands in
room-you-start = Start when everyone is here.
room-they-start = The first player starts the game.
room-start = Start
room-invite = Invite
room-leave = Leave
room-close = Close the room
room-alone = Finish with bots
room-covered = { $name } (bot)
room-stood-in = A bot is playing for { $name }.
room-back = { $name } is here.
room-left = { $name } has left, and a bot takes the seat.
room-idle = A bot is playing for you
room-idle-detail = Your time for a move ran out.
room-resume = Take my seat back
room-taken-back = Your move came too late, and a bot played that turn.

## The link

room-connecting = Connecting…
room-reconnecting = Reconnecting…
room-move-waits = Reconnecting to send your move…
room-cut-off = Cut off
room-redial = Try again
room-host-unreachable = The host is not answering. Still trying…
room-server-unreachable = The server is not answering, or is full. Still trying…
room-update-app = This room needs a newer Fivefold. Update the app.
room-update-host = The host has an older Fivefold. Ask them to update it.
room-gone = There is no such room. Its code is mistyped, or it has closed.
room-full = Every seat in that room is taken.
room-started = That game has already started.
room-replaced = Your seat was taken up on another phone.
room-too-many-tries = Too many wrong codes. Wait a minute, and try again.
room-too-many-rooms = The server has too many rooms open. Try again later.
room-refused = The host turned this room down. Leave, and make or join another.
