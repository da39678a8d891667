web-home-title = 数字游戏
web-home-heading = Fourfold：数字游戏
web-home-resume = 继续玩{ $strong }{ $game }{ $strong } · { $mode }
web-home-today = 今天
web-home-past-dailies = { $date }：往期每日题
web-home-daily = { $unseen }每日题：{ $unseen }{ $game }
web-home-daily-played = 已玩
web-home-daily-stars = { $stars } ★
web-home-daily-hands = { $played }/{ $hands }
web-home-daily-continue = 继续
web-home-daily-play = 开始
web-home-streak = 连胜{ $days }天
web-home-games = 游戏
web-home-homework = 打开作业
web-home-games-note = 想玩多少都行
web-home-variant =
    { $name ->
        [classic] 经典
        [bulls-clues] 线索题
        [mastermind-clues] 线索题
       *[other] { $title }
    }
web-home-variant-note =
    { $name ->
        [classic] 从左往右算
       *[other] {""}
    }
web-home-young = 低年级
web-home-game-mode = { $game }：{ $mode }

web-calendar-title = 每日题
web-calendar-game = 游戏
web-calendar-previous = 上个月
web-calendar-next = 下个月
web-calendar-day =
    { $state ->
        [won] { $date }：获胜
        [late] { $date }：补做获胜
        [early] { $date }：提前获胜
        [lost] { $date }：失败
       *[unplayed] { $date }：未玩
    }
web-calendar-help = 点一个日期就能玩那天的题，或者回看并再试一次。日历上显示的是你第一次的结果。时钟图标表示补做或提前获胜，计入局数，但不计入连胜。

web-stats-title = 统计
web-stats-busy = 正在统计
web-stats-partial = 暂时读不出以前的游戏记录，所以这里没有统计它们。
web-stats-empty = 还没有记录。玩完一局，你的胜局、用时和连胜就会出现在这里。
web-stats-played = 局数
web-stats-hints = 提示{ $hints }次
web-stats-won = 获胜
web-stats-streak = 连胜
web-stats-daily-streak = 每日连胜
web-stats-best-streak = 最高{ $streak }
web-stats-usual-time = 通常用时
web-stats-best-time = 最快{ $time }
web-stats-points = 得分
web-stats-practise = 练习
web-stats-practise-game = 练习{ $game }
web-stats-spread = 获胜时猜了几次
web-chart-levels = 你有一半把握独立解出的难度
web-chart-losses = 每局比最佳猜法多猜的次数
web-chart-spoken = { $from }是{ $first }，{ $to }是{ $last }
web-map-title = 全部题目
web-map-lead = 能算出24的牌共有{ $count }组，你已解出{ $solved }组。它们从易到难排列，点一个方块就能选题。
web-map-share = { $solved }/{ $count }
web-map-block = { $level }：第{ $from }到{ $to }题
web-map-block-spoken = { $title }，已解出{ $solved }题
web-map-hand = { $numbers }：{ $state }
web-map-state =
    { $state ->
        [unaided] 独立解出
        [helped] 靠帮助解出
        [missed] 还没解出
       *[unmet] 还没遇到
    }
web-stats-free-software = Fourfold是自由软件，其中包含他人的作品。
web-stats-licences = 许可证

web-past-sprints = 冲刺记录
web-past-sprint = { $game }：{ $score }
web-past-sprint-best = 最佳
web-past-sprint-share = 分享{ $time }的冲刺
web-past-try-again = 再试一次
web-past-games = 你玩过的游戏
web-past-game-mode =
    { $mode ->
        [five] { $game }每日五题
        [sprint] { $game }冲刺
       *[daily] { $game }每日题
    }
web-past-game-puzzle = { $game }：{ $puzzle }
web-past-game-number = 第{ $number }局
web-past-not-opened = 这一局打不开
web-past-busy = 正在回放
web-past-missed = 最后一步没有算出目标数：{ $step }

web-transfer-title = 你的历史记录
web-transfer-about = 记录只保存在这台设备上。导出后可以备份，也可以带到其他浏览器或命令行里使用。导入时只会添加这里没有的记录。
web-transfer-persistent = 空间不足时，这个浏览器也会保留记录。
web-transfer-not-persistent = 空间不足时，这个浏览器可能会清除记录。
web-transfer-safari = 如果七天没有访问，Safari会清除网站的游戏记录；添加到主屏幕的应用起初也没有记录。
web-transfer-installed = 安装的应用起初没有记录。请先在Safari里导出，再到这里导入。
web-transfer-partial = 暂时读不出以前的游戏记录，所以导出时不会包含它们。
web-transfer-export = 导出
web-transfer-no-games = 还没有可导出的记录。
web-transfer-not-exported = 没有导出任何内容。
web-transfer-saved = 已保存{ $file }。
web-transfer-saved-partial = 已保存{ $file }，但它可能不完整，请保留以前的备份。
web-transfer-import = 导入
web-transfer-importing = 正在导入…
web-transfer-not-imported = 没有从{ $file }导入任何内容。{ $reason }
web-transfer-imported = 已导入{ $games }局。
web-transfer-known = 原本已有{ $games }局。
web-transfer-uncounted = 已保留但未统计：{ $lines }。
web-transfer-newer-lines = { $lines }行来自较新版本的记录
web-transfer-damaged-lines = { $lines }行损坏的记录

web-solver-away-title = 解题器先收起来了
web-solver-away = 做完你的题目，它就会回来。
web-solver-title = 解题器
web-solver-kind = 题目类型
web-solver-tab-numbers = 算术
web-solver-tab-codes = 密码
web-solver-rules = 规则
web-solver-more = 扩展规则和顺序
web-solver-rules-about =
    { $game ->
        [countdown] 数可以不用完，每一步的得数都是正整数。
       *[other] 每个数各用一次，可以出现分数和负数。
    }
web-solver-numbers = 要用的数
web-solver-target = 目标数
web-solver-solve = 求解
web-solver-solutions = 解法
web-solver-prompt = 输入最多八个数，就能看到算出目标数的所有不同解法，最简单的排在前面。
web-solver-solving = 正在求解
web-solver-first = 先看一种解法
web-solver-counting = 正在统计其余解法
web-solver-too-many = 解法太多，列不完
web-solver-unsolvable = 用{ $numbers }算不出{ $target }
web-solver-count = 共{ $count }种解法
web-solver-closest = 最接近的是{ $value }。
web-solver-one = 下面是其中一种。
web-solver-simplest = 下面是最简单的{ $count }种。
web-solver-game = 游戏
web-solver-leading-zero = 密码可以用0开头
web-solver-allow-zero = 允许密码用0开头
web-solver-reasoning = 推理过程
web-solver-guess = 猜测
web-solver-in-place = 位置正确
web-solver-out-of-place = 位置不对
web-solver-in-place-term =
    { $game ->
        [mastermind] 黑钉
       *[bulls] A
    }
web-solver-out-of-place-term =
    { $game ->
        [mastermind] 白钉
       *[bulls] B
    }
web-solver-add-turn = 添加猜测
web-solver-riddle = 或者粘贴一道谜题，每行一条线索
web-solver-riddle-example = 682：一个号码正确，而且位置正确
web-solver-read-riddle = 读取线索
web-solver-clear = 重新开始
web-solver-undo = 撤销
web-solver-advice = 建议
web-solver-turn-unfinished = 请把第{ $turn }次的猜测和反馈填完整。
web-solver-cancelled = 已取消。修改任意一次猜测即可重新求解。
web-solver-thinking = 正在思考
web-solver-play-suggestion = 就猜这个
web-solver-correct-turn = 把第{ $turn }次改为位对{ $in_place }，位错{ $out_of_place }
web-solver-play = 猜{ $guess }
web-solver-secrets-fit = { $count }个密码符合条件
web-solver-advice-spoken = { $secrets }。{ $advice }
web-solver-turn-guess = 第{ $turn }次猜测
web-solver-turn-in-place = 第{ $turn }次位置正确的个数
web-solver-turn-out-of-place = 第{ $turn }次位置不对的个数
web-solver-turn-remove = 删除第{ $turn }次猜测
