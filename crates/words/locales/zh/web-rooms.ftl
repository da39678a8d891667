web-together-title = 一起玩
web-join-title = 加入房间
web-rooms-title = 你的房间
web-rooms-as-host = 房主
web-rooms-dismiss = 不再显示{ $title }
web-join-tap-name = 点你的名字
web-join-pin = { $name }，请输入卡片上的口令
web-join-not-me = 这不是我
web-join-code = 房间号
web-join-name = 你的名字
web-join-submit = 加入
web-join-submit-new = 以新玩家身份加入
web-join-been-here = 这台设备进过这个房间。
web-join-carry-on =
    { $refused ->
        [yes] { $name }（已被移出）
       *[no] 以{ $name }的身份继续
    }
web-join-carry-on-unnamed = 以原来的身份继续
web-join-or-new = 新玩家要用自己的名字从头开始。
web-join-no-code = 请输入房主展示的房间号。
web-join-room = 加入房间{ $code }
web-join-connecting = 正在连接
web-join-stale-link = 链接不完整，或者这个座位已经转走了。
web-join-not-host-title = 你不是房主
web-join-not-host = 这个浏览器没有此地址下该房间的密钥。请打开创建房间的那台设备给出的房主链接。
web-join-fresh-host-link = 在服务器所在的电脑上运行{ $command }fourfold-server rooms{ $command }，可以列出房间并获得新的房主链接。
web-join-invitation = 扫描二维码，或打开{ $site }，选择“一起玩”，再输入
web-join-address = 如果玩家连不上，请换一个地址试试

web-host-title = 创建房间
web-host-kind = 类型
web-room-kind =
    { $kind ->
        [class] 课堂
        [homework] 作业
        [duel] 对战
        [starter] 热身
       *[race] 竞赛
    }
web-host-about = 竞赛、投屏上课和作业都要先选题。
web-host-go-teach = 去“教学”里选题
web-host-duel-about = 对战时，两名玩家各设一个密码，轮流猜对方的。
web-host-duel = 开始对战
web-host-game = 游戏
web-host-time = 时间
web-host-minutes = 总分钟数
web-host-seconds = 每题秒数
web-host-no-limit = 不限时
web-host-due = 截止
web-host-due-time = 时间（选填）
web-host-due-about =
    { $way ->
        [link] 日期可以不填。学生能看到日期，过期后仍可提交。
       *[homework] 不填时间，就在当天结束时截止。
    }
web-host-no-due = 请选择截止日期。
web-host-half-time = 请把时间填完整，或者清空。
web-host-settings = 游戏设置

web-room-title = { $kind }：{ $game }
web-room-due = { $when }截止
web-room-reconnecting =
    { $waiting ->
        [yes] 正在重新连接，你的这一步正等待发送。
       *[no] 正在重新连接，进度不会丢失。
    }
web-room-solved = 解出{ $solved }题
web-room-paused = 已暂停
web-room-paused-about = 请抬头看前面。计时也暂停了。
web-room-absent = { $name }{ $unseen }还没来{ $unseen }
web-room-standings = 排行榜
web-room-players = 玩家
web-room-player-finished = 已完成
web-room-seat-lost = 房主已移除或转走了你的座位。
web-room-key-refused = 服务器不接受这台设备的房间密钥。
web-room-maybe-elsewhere = 房间可能已被删除，或者服务器启动时换了数据。这台设备仍保留着它的密钥。
web-room-unreachable = 连不上房间
web-room-join-again = 重新加入
web-room-forget = 从本设备清除
web-room-forget-confirm = 永久清除？
web-room-unplayable = 无法进行游戏
web-room-shut-out = 你已不在这个房间里
web-room-rematch = 再赛一场
web-room-host-controls = 房主控制台
web-room-leave = 暂时离开
web-room-your-place = { $unseen }排行榜。你的名次：{ $unseen }{ $place }
web-room-joined = 你已加入
web-room-starts-soon = 房主很快就会开始。
web-room-over = 本场结束
web-room-finished = 你做完了
web-room-your-score = 你的成绩：{ $score }。
web-room-alone = 还没有别人加入。房主结束竞赛之前，其他人都能加入。
web-room-still-open = 其他人可能还在做。
web-room-answers-later = 其余题目的答案会在本场结束后公布。
web-room-other-seat-title = 这不是你？
web-room-other-seat = { $name }的座位会保留，以后还能回来继续。
web-room-round-closed = 这一题已结束
web-room-look-up = 请抬头看，解法在大屏幕上。
web-room-last-verdict = 第{ $round }题：{ $verdict }
web-room-round-result = { $round }：{ $result }

web-duel-player = 玩家{ $number }
web-duel-set-secret = 设一个密码让对手猜
web-duel-set-secret-for = 设一个密码让{ $rival }猜
web-duel-rules = 你们轮流猜。{ $rule }
web-duel-secret = 你的密码
web-duel-submit-secret = 设好了
web-duel-secret-set = 你的密码已设好
web-duel-pass = 交给{ $rival }
web-duel-waiting = 正在等待对手。
web-duel-waiting-for = 正在等待{ $rival }。
web-duel-restart = 重新开始
web-duel-restart-about = 双方的密码和所有猜测都会清除。
web-duel-rival-tried = { $rival }上一次猜的是{ $guess }。

web-projector-finished = 共{ $players }人，已完成{ $done }人
web-projector-players = { $players }名玩家
web-projector-way-in = 加入：{ $site } → 一起玩 → 房间号{ $code }
web-projector-show-qr = 显示二维码
web-projector-locked = 房间{ $code }已锁定。
web-projector-puzzle = 题目
web-projector-restart = 重新开始
web-projector-start = 开始
web-projector-reveal = 显示解法
web-projector-reveal-another = 再看一种（{ $left }）
web-projector-steps = 推理过程
web-projector-next-step = 下一步（{ $left }）
web-projector-last-step = 跳到最后
web-projector-one-more-step = 下一步
web-projector-pause = 暂停
web-projector-resume = 继续
web-projector-timer = 计时
web-projector-no-timer = 不限时
web-projector-time-each = 每题{ $time }
web-projector-podium = 领奖台
web-projector-teams = 团队
web-projector-next = 下一题
web-projector-finish = 结束
web-projector-manage = 管理
web-projector-results = 成绩
web-projector-play-too = 我也参加

web-manage-title = 管理房间
web-manage-lock = 锁定房间
web-manage-hints = 允许提示
web-manage-hide-standings = 隐藏排行榜
web-manage-links = 链接
web-manage-players-link = 给玩家
web-manage-host-link = 仅供你自己在其他设备上当房主
web-manage-end = 立即结束
web-manage-end-confirm = 全员结束？
web-manage-rematch-confirm = 清空成绩？
web-manage-delete = 删除房间
web-manage-delete-confirm = 永久删除？
web-manage-name = 名字
web-manage-rename = 改名
web-manage-remove = 移除
web-manage-remove-confirm = 永久移除？
web-manage-move = 转到新设备
web-manage-move-confirm = 让旧设备退出？
web-manage-seat-link = 请在新设备上打开
