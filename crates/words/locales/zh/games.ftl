game-24 = 24点
game-24-about = 用加、减、乘、除把四个数算成24
game-classic = 经典24点
game-classic-about = 在四个数字之间填三个运算符号，从左往右算
game-countdown = 凑数
game-countdown-about = 从六张牌里选牌，凑出三位数
game-bulls = 1A2B
game-bulls-about = 猜数字：找出四位不重复的密码
game-mastermind = 珠玑妙算
game-mastermind-about = 破解四位颜色密码，颜色可重复
game-hilo = 大了小了
game-hilo-about = 根据大了还是小了，猜出神秘数
game-bulls-clues = 1A2B线索题
game-mastermind-clues = 珠玑妙算线索题
game-clues-about = 根据几条线索，推出唯一的密码

mode-sprint = 冲刺
mode-sprint-about = 三分钟内，解出的题越多越好
mode-clock = 限时
mode-clock-about = 每题三十秒
mode-practice = 练习
mode-practice-about = 根据你玩过的记录，挑选适合你的题
mode-daily = 每日题
mode-daily-about = 玩今天的题目，人人都一样
mode-adversary = 狡猾对手
mode-adversary-about = 密码不事先定好，专挑让你最难猜的反馈

preset-add-10 = 加到10
preset-within-20 = 20以内加减法
preset-table = { $table }的乘法口诀
preset-small-24 = 入门24点
preset-24 = 常规24点
preset-fractions = 要用分数的24点
preset-bonds-10 = 选牌凑十
preset-integers = 负数
preset-fraction-cards = 分数牌
preset-decimal-cards = 小数牌
preset-powers = 乘方

setting-seed = 随机种子
setting-level = 难度
setting-ops = 运算符号
setting-cards = 牌数
setting-max = 最大数
setting-min = 最小数
setting-whole = 每步都是自然数
setting-table = 乘法口诀
setting-allow = 扩展规则
setting-in-order = 保持顺序
setting-spare = 牌可以不用完
setting-topic = 专题
setting-entry = 计算方式
setting-unsolvable = 无解题比例
setting-targets = 连续目标数
setting-fraction = 要用到分数
setting-target = 目标数
setting-large = 大数牌
setting-numbers = 自选的数
setting-stage = 阶段
setting-puzzle = 起始题号
setting-exact = 精确编排题号
setting-length = 位数
setting-symbols = 符号种数
setting-alphabet = 符号表
setting-attempts = 可猜次数
setting-leading-zero = 密码可以用0开头
setting-consistent = 严格模式：每次猜测都要符合线索
setting-secret = 自设密码
setting-clues = 自设线索
setting-highest-secret = 最大数

setting-caption =
    { $name ->
        [level] 难度：{ $value }
        [ops] 运算符号{ $value }
        [cards] { $value }张牌
        [max] 最大数{ $value }
        [min] 最小数{ $value }
        [whole] 每步都是自然数
        [table] { $value }的乘法口诀
        [fraction] 要用到分数
        [target] 目标数{ $value }
        [large] { $value }张大数牌
        [allow] 可用{ $value }
        [in-order] 保持顺序
        [spare] 牌可以不用完
        [topic] { $value }专题
        [entry] { $value }
        [unsolvable] 无解题比例{ $value }
        [length] { $value }位
        [symbols] { $value }种符号
        [alphabet] 符号表{ $value }
        [attempts] 可猜{ $value }次
        [leading-zero] 可用0开头
        [consistent] 严格模式
        [adversary] 狡猾对手
        [practice] 练习
        [seed] 随机种子{ $value }
       *[other] { $name } { $value }
    }
setting-value =
    { $value ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
        [powers] 乘方
        [roots] 开平方
        [factorials] 阶乘
        [joining] 拼数
        [negatives] 负数
        [fractions] 分数
        [decimals] 小数
        [tap] 自动计算
        [results] 分步计算
        [line] 列综合算式
       *[other] { $value }
    }

no-such-game = Fourfold里没有叫{ $name }的游戏
not-a-date = 日期必须真实存在，并写成“年-月-日”，如2027-01-31
setting-unknown = 这个游戏没有{ $given }这项设置，它的设置有{ $known }
setting-given-twice = 这一项设置了两次，而且值不同
setting-not-a-share = { $given }不是0到1之间的比例（如0.25）
setting-too-many-tables = 最多混合{ $most }个数的乘法口诀
setting-targets-need-numbers = 连续目标数要搭配自选的数
setting-run-too-long = 连续目标数最多{ $most }个
setting-not-a-switch = 这一项只能是on（开）或off（关），不能是{ $given }
setting-not-whole = { $given }不是{ $least }到{ $most }的整数
setting-not-whole-from = { $given }不是大于或等于{ $least }的整数
setting-too-large = { $given }太大了：请用不小于{ $least }、最多{ $digits }位的整数
setting-not-targets = { $given }既不是-{ $most }到{ $most }的整数，也不是1..20这样的范围
setting-not-a-range = { $given }既不是0到{ $most }的整数，也不是100..999这样的范围
setting-not-a-choice = 可选的有{ $choices }，没有{ $given }
setting-beside-own-puzzle = 自己出题时不能用这一项
setting-beside-mode = 这一项不能和{ $mode }一起用
setting-beside-daily = 每日题人人都一样，所以不能改规则
room-too-slow = 可能的密码和可猜次数这么多时，狡猾对手算得太慢，不能在房间里用
