web-play-place = 第{ $round }/{ $rounds }题
web-play-home = 首页
web-play-mode = { $unseen }模式：{ $unseen }{ $mode }
web-play-settings = 设置
web-play-modes = 选择玩法
web-help-title = 怎么玩
web-help-keyboard = 键盘
web-feel-sound = 声音
web-feel-vibration = 振动

web-play-dealing = 正在出题
web-play-not-dealt = 没能出题
web-briefing-sprint = 冲刺
web-briefing-clock = 限时
web-briefing-challenge = 挑战
web-briefing-paused = 计时已暂停，还剩{ $time }。
web-briefing-start = 开始

web-mode-challenge = 挑战
web-mode-summary-both = { $puzzles }·{ $mode }
web-mode-summary = { $words }
web-mode-name =
    { $mode ->
        [sprint] 冲刺
        [practice] 练习
        [clock] 限时
        [adversary] 狡猾对手
       *[other] { $mode }
    }
web-mode-preset =
    { $preset ->
        [none] 自定义
        [bonds-10] 凑十
        [within-20] 20以内
        [small-24] 入门
        [fractions] 分数
        [integers] 负数
        [fraction-cards] 分数牌
        [decimal-cards] 小数牌
        [powers] 乘方
       *[other] { $preset }
    }
web-mode-table = { $table }的口诀
web-mode-tables = 口诀
web-mode-presets = 低年级和其他玩法
web-mode-any-level = 难度不限
web-mode-levels = 难度
web-level-any = 不限
web-mode-list = 模式
web-mode-free = 自由玩
web-mode-free-about = 一题接一题，不限时间
web-mode-duel = 对战
web-mode-duel-about = 两人共用这台设备，各设一个密码
web-mode-game-waits = 没玩完的这一局会为你保留。

web-presets = 预设
web-presets-tables = 乘法口诀
web-presets-tick = 选一个数的口诀，或多选几个混合练
web-setup-share = 单人玩的链接和二维码
web-setup-link = 打开就能玩的链接
web-setup-no-link = 还没有链接。{ $reason }
web-settings-change = 更改设置
web-settings-more = 扩展规则及更多
web-settings-rest = 更多
web-settings-option =
    { $option ->
        [tap] 自动计算
        [results] 分步计算
        [line] 列综合算式
        [powers] 乘方
        [roots] 开平方
        [factorials] 阶乘
        [joining] 拼数
        [negatives] 负数
        [fractions] 分数
        [decimals] 小数
       *[other] { $option }
    }
web-settings-reset = 重置
web-settings-play = 开始
web-settings-any = 不指定

web-result-spoken = { $title } { $facts }。{ $more }
web-result-debrief = 本题回顾
web-result-share = 分享
web-result-time-up = 时间到
web-result-next = 下一题
web-result-again = 再来一轮
web-result-play-more = 接着玩
web-result-five = 五题做完了
web-result-hands = 各题情况
web-result-star =
    { $star ->
        [0] 解出
        [1] 未用提示
       *[2] 一分钟内
    }
web-result-star-earned =
    { $earned ->
        [yes] 已得星
       *[no] 未得星
    }
count-stars = { $stars }颗星
web-result-next-daily = 下一道每日题
web-result-daily-now = 现在可玩
web-result-daily-in =
    { $hours ->
        [0] { $minutes }分钟
       *[other] { $hours }小时{ $minutes }分
    }
web-result-guesses = 你猜的次数
web-result-par = 参考次数
web-result-you = 你
web-result-sender = 发起人

web-share-title = 分享
web-share-this-puzzle = 这道题
web-share-last-puzzles = 最近{ $puzzles }题
web-share-choice = 分享内容
web-share-result =
    { $puzzles ->
        [1] 你的成绩（不含答案）和这道题的链接
       *[other] 你的成绩（不含答案）和这{ $puzzles }道题的链接
    }
web-share-from-disk = 对方要打开自己的Fourfold，再把这个链接里的#和它后面的全部内容加到地址末尾。
web-share-copy =
    { $what ->
        [result] 复制成绩
        [code] 复制代码
        [players-link] 复制玩家链接
        [host-link] 复制房主链接
        [seat-link] 复制座位链接
       *[link] 复制链接
    }
web-share-send =
    { $what ->
        [result] 发送成绩
        [code] 发送代码
        [players-link] 发送玩家链接
        [host-link] 发送房主链接
        [seat-link] 发送座位链接
       *[link] 发送链接
    }
web-share-copied = 已复制。
web-share-not-copied = 浏览器不允许自动复制。内容已选中，请手动复制。
