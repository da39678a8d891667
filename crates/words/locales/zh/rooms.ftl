room-puzzle = 第{ $number }题
duel-turn = 轮到{ $name }猜。
duel-last-guess = { $name }还能猜最后一次，猜中就是平局。
duel-won = { $name }获胜。
duel-drawn = 双方打成平局。
duel-undecided = 对战还没分出胜负就结束了。
duel-rematch = 新的对战开始了，请设一个新密码。

report-duel = 对战
report-name = 姓名
report-solved = 解出题数
report-points = 得分
report-result = 第{ $number }题结果（{ $puzzle }）
report-seconds = 第{ $number }题用时（秒）
report-hints = 第{ $number }题提示次数
report-working = 第{ $number }题过程
report-tried = 第{ $number }题尝试
report-group = 小组
report-absent = 缺席
report-try =
    { $fate ->
        [undone] { $text }（已撤销）
        [wrong] { $text }（错误）
       *[stands] { $text }
    }
report-tries = { $head }；{ $next }
report-group-puzzle = { $group }：{ $puzzle }

room-bad-kind = 房间类型有race（竞赛）、class（课堂）和duel（对战）
room-bad-rounds = 一个房间可以有1到{ $most }道题
room-rounds-beside-puzzles = 房间的题数由所给的题目决定，请不要另设题数
room-bad-puzzles = 题目必须是含1到{ $most }个对象的列表，每个对象要有数和目标数，或者有密码
room-bad-puzzle = 第{ $number }题：{ $cause }
room-not-one-puzzle = 请给出一道题：数和目标数、密码或线索
room-bad-groups = 小组必须是最多含{ $most }个对象的列表，每个对象要有不重复的名称和自己的题目
room-groups-need-race = 只有在竞赛或作业中，小组才能有自己的题目
room-bad-pupils = 学生必须是对象的列表，每个对象要有文本形式的name（姓名）和pin（口令），还可以有group（小组）
room-bad-pin = { $name }的口令必须是{ $least }到{ $most }位数字
room-pupil-twice = { $name }的姓名或口令和另一名学生相同
room-not-on-roster = 班里没有叫这个名字的人
room-needs-pin = 这是班级房间：请选择你的名字，再输入卡片上的口令
room-wrong-pin = 这不是你卡片上的口令
room-paused = 房主暂停了游戏
room-title-too-long = 标题最多{ $most }个字符
room-bad-seconds = 时限必须在一秒到一天之间
room-bad-due = 作业的截止时间必须在一年以内
room-due-past = 这个时间已经过去了
room-solo-mode = 这一项只用于单人游戏：房间有自己的题目和时限
room-no-secret-to-set = 对战要选能由玩家自设密码的游戏
room-deal-too-slow = 出题用时太久：请减少题数，或改用更接近常规的设置
room-bad-name = 名字要有1到{ $most }个字符
room-name-taken = 这个名字已经有人用了：如果那就是你，请找房主要回座位
room-locked = 房主已锁定这个房间
room-full = 房间已满：最多{ $most }人，对战最多2人
room-no-such-player = 房间里没有这名玩家
room-not-started = 游戏还没有开始
room-secrets-first = 两名玩家都设好密码后，对战才会开始
room-round-over = 那一题已经结束
room-wrong-round = 你正在做第{ $round }题
room-not-your-turn = 还没轮到你
room-no-hints = 房主没有允许使用提示
room-hint-too-late = 提示还没准备好，局面就已经变了
room-too-many-moves = 在房间里，每题最多{ $moves }步，每步最多{ $bytes }字节
room-not-here = 在这类房间里或在这个时候，不能这样做
room-damaged = 这个房间的记录已损坏，无法回放

server-no-room = 没有这个房间号
server-no-token = 这需要房间的令牌
server-fault = 服务器出错了
server-no-app = 这个版本不含网页应用，只提供/api：运行`make serve`即可加上
server-no-page = 没有这个页面
server-too-many-codes = 这个地址输错房间号的次数太多，请稍后再试
server-too-many-rooms = 这个地址创建的房间太多，请稍后再试
server-too-many-pins = 这个名字输错口令的次数太多，请等一分钟
server-full = 这台服务器的房间数已达上限
server-busy = 服务器正忙，请重试
server-room-busy = 这个房间太忙，请重试
server-not-saved = 服务器保存失败，这次操作没有生效：可能是磁盘已满
server-host-only = 只有房主才能这样做
server-player-only = 只有玩家才能这样做
server-body-too-slow = 接收请求正文超时
server-body-too-large = 请求正文最多{ $most }字节
server-body-wrong = 请求正文有误：{ $cause }
server-no-player = 没有这名玩家
server-bad-move = 请给出move（步骤）或action（操作），以及长度为1到{ $most }字节的id
server-too-many-streams = 这个座位的连接数已达上限
server-cross-site = 其他网站的页面不能这样做
