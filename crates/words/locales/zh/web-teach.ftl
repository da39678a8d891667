web-teach-back = 返回
web-teach-not-opened = 无法打开
web-teach-sets = 题单
web-teach-sets-about = 题单是一组题目，可以投屏、布置成作业或打印。“练习卷”能出更长的测验，还能分成不同版本，防止邻座互抄。
web-teach-new-set = 新建题单
web-teach-puzzles = { $puzzles }道题
web-teach-classes = 班级
web-teach-classes-about = 姓名和成绩只保存在这个浏览器里。

web-set-missing = 这个浏览器里没有这份题单。
web-set-project = 投屏
web-set-assign = 布置
web-set-print = 打印
web-set-count = 题数
web-set-entry =
    { $entry ->
        [results] 分步计算
        [line] 列综合算式
       *[tap] 自动计算
    }
web-set-deal = 出题
web-set-up = 上移第{ $number }题
web-set-down = 下移第{ $number }题
web-set-swap = 换掉第{ $number }题
web-set-remove = 删除第{ $number }题
web-set-own = 自己出题，每行一道
web-set-own-example =
    { $board ->
        [arithmetic] 3 3 8 8，或2 5 7 = 17
        [classic] 5 9 8 2
        [clues] 682=1,0 614=0,1 206=0,2 738=0,0
       *[code] 密码
    }
web-set-add = 添加
web-set-clear = 清空
web-set-delete = 删除题单

web-launch-title =
    { $use ->
        [project] 投屏：{ $title }
        [print] 打印：{ $title }
       *[assign] 布置：{ $title }
    }
web-launch-way =
    { $way ->
        [starter] 热身
        [class] 课堂
        [race] 竞赛
        [homework] 用房间
       *[link] 用链接
    }
web-launch-way-about =
    { $way ->
        [starter] 在大屏幕上展示题目和解法，学生不需要设备。
        [class] 学生在自己的设备上作答，由你逐题推进并展示解法。
        [race] 学生在自己的设备上作答，各按各的进度。
        [homework] 学生要能连上这台服务器，成绩会自动汇总。
       *[link] 你会得到一个发给学生的链接。学生做完会生成答卷，可以发回给你，或出示二维码让你扫。
    }
web-launch-class = 对象
web-launch-choose = 选择班级
web-launch-no-class = 请先选择班级。
web-launch-without-class = 任何人（自己填名字）
web-launch-group-set = { $group }的题单
web-launch-more-sets = 再建一份题单，小组就能用自己的题单。
web-launch-teams = 按小组进行团队赛
web-launch-submit =
    { $way ->
        [starter] 展示
        [link] 获取链接
       *[room] 创建房间
    }

web-class-new = 新建班级
web-class-name = 班级名称
web-class-usual-name = 我的班级
web-class-make = 创建班级
web-class-pupil-count = { $pupils }名学生
web-class-assignment-count = { $assignments }份作业
web-class-parts = 班级栏目
web-class-tab =
    { $name ->
        [progress] 学情
        [pupils] 学生
       *[assignments] 作业
    }
web-class-no-assignments = 还没有布置作业。请在“教学”里打开一份题单，再选择“布置”。
web-class-handed-in = { $pupils }人中已交{ $count }人
web-class-export = 导出班级
web-class-not-exported = “{ $name }”有作答记录还没导出过，目前只保存在这个浏览器里。
web-class-not-exported-brief = 有作答尚未导出
web-class-imported = 已导入{ $name }。
web-class-file-too-large = 文件太大，不可能是班级文件。
web-class-missing = 这个浏览器里没有这个班级。
web-class-not-stored =
    { $cause ->
        [full] 存储空间已满，所以没有做任何改动。请导出班级，腾出空间后重试。
       *[blocked] 存储已被禁用，这个浏览器无法保存或读取班级。
    }
web-class-rooms-unreached = 连不上服务器，所以这个班级在服务器上的房间没有改动。
web-class-delete = 删除班级
web-class-delete-confirm = 清除所有学生及其作答？

web-roster-label = 学生名单（可从表格粘贴）
web-roster-placeholder = 每行一个姓名，右边一列可以填小组
web-roster-read = { $pupils }名学生：{ $names }
web-roster-groups = （小组：{ $groups }）
web-roster-no-groups = 最后一列是姓名的一部分

web-pupils-add = 添加学生
web-pupils-group = 小组
web-pupils-save = 保存
web-pupils-pin = 口令：{ $pin }
web-pupils-alias = 也用“{ $alias }”这个名字交作业
web-pupils-disown = { $alias }是另一个人
web-pupils-delete = 删除学生
web-pupils-delete-confirm = 清除其全部作答？
web-pupils-cards = 口令卡片
web-pupils-card-note = 进入房间后，点你的名字，再输入这个口令。

web-strangers-title = 有{ $count }个名字不在“{ $name }”里
web-strangers-who = { $name }是谁？
web-strangers-new = 新学生
web-strangers-nobody = 没有这个人，清除作答
web-strangers-submit = 确定并记住

web-progress-about = 最近{ $count }份作业中，每份独立解出的题目所占的比例。
web-progress-trend = 趋势
web-progress-latest = 最近
web-progress-facts = 口算错题
web-progress-whose = 范围
web-progress-class = 全班
web-progress-no-facts = 学生自己计算时才会统计口算。请把题单的“计算方式”改为“分步计算”。
web-progress-heat =
    { $operator ->
        [times] 乘法口算
       *[plus] 加法口算
    }
web-progress-heat-about = 方格里是算错的次数，错误率越高颜色越红，绿色表示全对。除法和减法分别计入对应的乘法和加法。
web-progress-missed = 算了{ $asked }次，错{ $missed }次

web-markbook-grid = 学生各题情况
web-markbook-of-room = 房间{ $code }
web-markbook-pupil = 学生
web-markbook-solved = 解出
web-markbook-score = { $solved }/{ $puzzles }
web-markbook-success = { $unseen }解出率{ $unseen }{ $share }
web-markbook-fate =
    { $fate ->
        [undone] 已撤销
       *[wrong] 错误
    }
web-markbook-nothing-tried = 没有尝试任何步骤。
web-markbook-show-cards = 显示题目
web-markbook-room = 房间
web-markbook-room-gone = 它的房间已不在服务器上。这些是已收到的成绩。
web-markbook-none-kept = 连不上房间，这里也没有收到过它的成绩。
web-markbook-xlsx = 下载.xlsx
web-markbook-csv = 下载CSV
web-markbook-set-missed = 布置错题
web-markbook-missed-title = 错题：{ $of }
web-markbook-for-pupils = 发给学生
web-markbook-how-by-link = 把链接发给学生，或让学生扫二维码。里面只有题目，没有姓名。
web-markbook-how-by-code = 把这段代码发给学生。学生打开任意一份Fourfold，在首页的“打开作业”里粘贴即可。
web-markbook-for-all = 给全班
web-markbook-for-group = 给{ $group }
web-markbook-for-others = 给其他所有人
web-markbook-delete = 删除作业
web-markbook-delete-confirm = 清除其全部作答？

web-hand-ins-title = 收答卷
web-hand-ins-paste = 粘贴任何含有答卷的文本
web-hand-ins-placeholder = 链接、邮件或表单导出的内容
web-hand-ins-gather = 收取
web-hand-ins-none = 里面没有答卷。答卷的链接里带有HANDIN字样。
web-hand-ins-scan = 扫码
web-hand-ins-stop = 关闭摄像头
web-hand-ins-camera = 摄像头画面
web-hand-ins-hold = 请学生依次把二维码靠近摄像头，直到出现自己的名字。
web-hand-ins-no-camera = 无法使用摄像头。请允许本网站使用摄像头（网站须使用HTTPS或在本机上运行），或者改为粘贴链接。
web-hand-ins-markbook = 成绩册：{ $title }，{ $name }

web-homework-title = 作业
web-homework-code = 粘贴老师给的代码
web-homework-open = 打开
web-homework-state =
    { $finished ->
        [yes] 已完成
       *[no] 未完成
    }
web-homework-remove-confirm = 丢弃这些作答？
web-homework-about = 你可以中途停下，以后在这台设备上接着做。做完会得到一份答卷，用来交给老师。
web-homework-someone-else = 换别人来做
web-homework-finished = 现在去交作业吧
web-homework-hand-in-early = 先交已做的部分
web-homework-early-about = 你还可以接着做，然后再交一次。
web-homework-send =
    { $code ->
        [yes] 把这段代码发给老师
       *[no] 把这个链接发给老师
    }
web-homework-show = 或者让老师扫下面的二维码。
web-homework-show-parts = 或者让老师逐个扫这些二维码

web-sheet-level = 难度
web-sheet-title = 标题
web-sheet-count = 题数
web-sheet-versions = 版本数
web-sheet-operators = 运算符号
web-sheet-numbers = 牌数
web-sheet-lowest = 最小数
web-sheet-highest = 最大数
web-sheet-table = 乘法口诀
web-sheet-whole = 每步都是自然数
web-sheet-fraction = 要用到分数
web-sheet-target = 目标数
web-sheet-length = 位数
web-sheet-symbols = 符号种数
web-sheet-seed = 随机种子
web-sheet-game-bulls = 1A2B
web-sheet-game-mastermind = 珠玑妙算
web-sheet-kind-sheet = 练习卷
web-sheet-kind-deck = 可裁剪的卡片
web-sheet-paper-a4 = A4
web-sheet-paper-letter = 信纸
web-sheet-heading = 练习卷
web-sheet-game = 游戏
web-sheet-kind = 形式
web-sheet-level-rising = 递增
web-sheet-title-placeholder = 选填
web-sheet-count-placeholder = 一整页
web-sheet-paper = 纸张
web-sheet-example = 开头附一道例题
web-sheet-show-levels = 印出每题的难度
web-sheet-two-sides = 双面打印
web-sheet-more-seed = 随机种子
web-sheet-more = 低年级、扩展规则和随机种子
web-sheet-table-placeholder = 无
web-sheet-seed-placeholder = 每次不同
web-sheet-seed-label = 随机种子（用来重出同一份）
web-sheet-in-force = 当前设置：{ $settings }
web-sheet-setting =
    { $value ->
        [on] { $label }
       *[other] { $label }为{ $value }
    }
web-sheet-reset = 重置
web-sheet-download = 下载PDF
web-sheet-busy = 正在出题
web-sheet-made = 已生成{ $file }。
web-sheet-preview = 第一页
web-sheet-about-deck = 双面打印并沿长边翻转，每张卡片的背面就是它的解法。
web-sheet-about = 参考答案附在后面，单独成页。
web-sheet-preview-busy = 正在绘制第一页
web-sheet-no-preview = 没有可显示的页面。{ $reason }
