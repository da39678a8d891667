web-page-description = 四种数字游戏：24点、凑数、1A2B猜数字和珠玑妙算。
web-page-no-script = Fourfold需要启用JavaScript。它完全在本设备上运行。
web-page-too-old-title = Fourfold需要较新的浏览器
web-page-too-old = 它支持Chrome和Edge 111、Firefox 121、Safari 16.4（iOS 16.4）及更高版本，并需要启用WebAssembly。请更新浏览器，或换一个浏览器打开本页。
web-page-on-disk-title = 这份Fourfold要放在网站上使用
web-page-on-disk = 想从硬盘或U盘直接玩，请打开fourfold.html，整个应用都在这一个文件里。
web-page-not-started-title = Fourfold无法启动
web-page-not-started = 首次访问需要联网。

web-window-title = { $title } · Fourfold
web-nav = 主菜单
web-nav-games = 游戏
web-nav-together = 一起玩
web-nav-solver = 解题器
web-nav-stats = 统计
web-nav-teach = 教学
web-language = 语言
web-assignment-resume = 回到你的作业

web-busy = { $task }…
web-loading = 正在加载
web-cancel = 取消
web-close = 关闭
web-dismiss = 知道了
web-qr-code = 二维码
web-type-space = 输入空格
web-type-minus = 输入负号
web-type-slash = 输入斜杠
web-field-refused = { $field }：{ $reason }
web-show-more = 显示更多
web-try-again = 重试
web-list-facts = { $head } · { $next }

web-date = { $month }{ $day }日 { $weekday }
web-date-time = { $date } { $time }
web-date-year-time = { $year }年{ $date } { $time }

web-spoken-plus = 加
web-spoken-minus = 减
web-spoken-times = 乘
web-spoken-divided-by = 除以
# It is read between the base and the exponent, so the usual 的…次方 cannot be used.
web-spoken-power = 的乘方，指数是
web-spoken-root = 根号
web-spoken-factorial = 的阶乘
web-spoken-join = 拼上
web-spoken-open = 左括号
web-spoken-close = 右括号
web-spoken-negative = 负{ $size }
web-spoken-fraction = { $bottom }分之{ $top }
# The top is read first here, so 分之 would turn the fraction over.
web-spoken-fraction-bar = 除以
web-rating = { $strong }{ $level }。{ $strong }{ $reasons }
web-spoken-no-symbols = 空
web-feedback = { $in_place }个位置正确，{ $out_of_place }个位置不对
# The count comes last, because "2位错" would mean "two digits are wrong".
web-feedback-in-place = 位对{ $optional }：{ $optional }{ $strong }{ $count }{ $strong }
web-feedback-out-of-place = 位错{ $optional }：{ $optional }{ $strong }{ $count }{ $strong }

web-fault-unloaded = 应用有一部分没能加载：请检查网络，或刷新页面。
web-fault-trapped = 计算中断了，很可能是内存不足。
web-fault-unreached = 连不上服务器，请检查网络。
web-not-loaded = 页面没能加载
web-problem-go-home = 去玩游戏
web-link-broken = 这个链接打不开
web-link-play-as-usual = 用默认设置玩{ $game }
web-link-no-server = 房间需要Fourfold服务器，但这个网站没有。
web-link-no-page = Fourfold没有这个页面，链接可能已损坏。
web-link-setting-refused = 设置“{ $setting }”无效。{ $reason }

web-storage-game-damaged = 这里的存档已损坏，无法继续。
web-storage-old-game-damaged = 有一个存档已损坏，无法继续。
web-storage-unreadable = 暂时读不出以前的游戏记录，新的记录仍会保存。
web-storage-unwritable =
    { $cause ->
        [full] 存储空间已满，刷新或关闭标签页会丢失新的游戏记录。请先到“统计”里导出。
       *[blocked] 存储已被禁用，刷新或关闭标签页会丢失新的游戏记录。请先到“统计”里导出。
    }
web-storage-import-refused =
    { $cause ->
        [full] 存储空间已满，刷新后这些记录会丢失。
       *[blocked] 存储已被禁用，刷新后这些记录会丢失。
    }
