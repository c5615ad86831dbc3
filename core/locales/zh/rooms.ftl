## Finding and making a room

room-friends = 联机
room-name = 你的名字
room-return = 你的房间
room-joining = 加入房间
room-looking = 同一无线网络中的房间会显示在这里。
room-of = { $name }的房间
room-unnamed = 附近的房间
room-join = 加入
room-code-prompt = 输入房间码，或粘贴邀请消息
room-making = 创建房间
room-host = 本机建房
room-open = 服务器建房
room-server = 服务器地址
room-server-about = 不在同一无线网络的朋友可以通过服务器联机。
room-server-bad = 地址无效。示例：wss://ludo.example
room-no-code = 这不是房间码。请核对它的6位或10位字符。
room-no-server = 需要服务器。请在设置中填写地址，或粘贴完整的邀请消息。
room-no-network = 请先连接无线网络或打开热点，再建房。
room-network-denied = Fivefold 没有访问本地网络的权限，无法查找、加入或创建附近的房间。
room-open-settings = 前往设置
room-cannot-host = 本机暂时无法建房：{ $cause }
room-leave-first = 你已经在一个房间里了，请先离开。

## In a room

room-title = 房间
room-code = 房间码
room-about-nearby = 请保持连接房主的无线网络或热点。
room-about-server = 服务器：{ $server }
room-networks = 房间所在的网络
room-on-wifi = 你的无线网络
room-on-hotspot = 你的热点
room-on-either = 你的无线网络或热点
room-on-other = 你的热点或其他网络
room-seats = 座位
room-seat-free = 空位，无人加入则由电脑代替
room-seat-bot = 电脑
room-seat-you = 你
room-seat-here = 在线
room-seat-away = 已掉线，电脑托管中
room-seat-idle = 已超时，电脑托管中
room-you-start = 人到齐后即可开始。
room-they-start = 由第一位玩家开始对局。
room-start = 开始
room-invite = 邀请
room-leave = 离开
room-close = 关闭房间
room-alone = 和电脑下完
room-covered = { $name }（电脑）
room-stood-in = 电脑正在替{ $name }走棋。
room-back = { $name }来了。
room-left = { $name }已离开，由电脑接替。
room-idle = 电脑正在替你走棋
room-idle-detail = 你走棋超时了。
room-resume = 取消托管
room-taken-back = 你的这步棋来晚了，已由电脑代走。

## The link

room-connecting = 正在连接…
room-reconnecting = 正在重新连接…
room-move-waits = 正在重连，随后发送你的这步棋…
room-cut-off = 连接已断开
room-redial = 重试
room-host-unreachable = 房主没有响应，仍在重试…
room-server-unreachable = 服务器没有响应或已满，仍在重试…
room-update-app = 这个房间需要更新的版本，请更新应用。
room-update-host = 房主的版本较旧，请对方更新。
room-gone = 没有这个房间。房间码有误，或房间已关闭。
room-full = 这个房间已经坐满了。
room-started = 对局已经开始了。
room-replaced = 你的座位已在另一部手机上使用。
room-too-many-tries = 房间码错误次数过多，请一分钟后再试。
room-too-many-rooms = 服务器上的房间太多，请稍后再试。
room-refused = 房主拒绝了这个房间。请离开后重新创建或加入。
