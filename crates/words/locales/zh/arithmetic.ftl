twenty-four-rule =
    { $cards ->
        [2] 用这两个数算出{ $target }，每个数都要用且只用一次，可以{ $operations }。
        [3] 用这三个数算出{ $target }，每个数都要用且只用一次，可以{ $operations }。
        [4] 用这四个数算出{ $target }，每个数都要用且只用一次，可以{ $operations }。
        [5] 用这五个数算出{ $target }，每个数都要用且只用一次，可以{ $operations }。
        [6] 用这六个数算出{ $target }，每个数都要用且只用一次，可以{ $operations }。
        [7] 用这七个数算出{ $target }，每个数都要用且只用一次，可以{ $operations }。
        [8] 用这八个数算出{ $target }，每个数都要用且只用一次，可以{ $operations }。
       *[1] 用这一个数算出{ $target }。
    }
twenty-four-operation =
    { $operator ->
        [add] 加
        [subtract] 减
        [multiply] 乘
        [power] 乘方
        [root] 开平方
        [factorial] 求阶乘
        [join] 拼数
       *[divide] 除
    }
twenty-four-rule-spare = 选用其中一些数算出{ $target }，每个数最多用一次，可以{ $operations }。
twenty-four-in-order = 数的顺序不能改变。
twenty-four-may-be-unsolvable = 有些题无解。
twenty-four-no-solution = 无解
twenty-four-tip = 计算过程中可以出现分数和负数。除非你设置了无解题，否则每道题都有解。
entry-wrong-result = { $sum }不等于{ $given }，再算算看。
entry-result-missing = 还要在等号后面写出{ $sum }的得数
entry-result-unreadable = 得数必须是一个数，如12、-3、1.5或3/4
entry-one-line = 请写成一个综合算式，需要时可以加括号
entry-one-step = 请一次写一步，并写出得数
entry-line-misses =
    { $note ->
        [none] { $cause }。计算过程是{ $working }
       *[other] { $cause }。计算过程是{ $working }。{ $note }
    }
entry-left-to-right = 从左往右算确实得{ $target }，但要先乘除、后加减，请加上括号
entry-swap = { $right }比{ $left }大，试试{ $right } − { $left }
entry-claim-right = 答对了，这道题无解。
entry-claim-wrong = 这道题是有解的。
countdown-rule = 任选几张牌凑出目标数，每步得数都要是正整数。
countdown-tip = 正好凑出目标数得{ $exact }分。凑不出来，就用最接近的一张牌结算：相差不超过{ $near }得{ $near_points }分，不超过{ $far }得{ $far_points }分。
countdown-clock = 每题{ $seconds }秒，时间一到就按最接近的数结算。
classic-rule = 选三个运算符号，从左往右算出24。

countdown-too-far = 算出来是{ $closest }，不是{ $target }。撤销后换个方法试试吧。
countdown-declare-or-undo = 用{ $closest }结算可得{ $points }分，也可以撤销后换个方法。
countdown-declare-or-go-on = 用{ $closest }结算可得{ $points }分，也可以继续争取更高分。

rating-fractions = 过程中要用到分数
rating-negatives = 过程中要用到负数
rating-few-paths = 能算出目标数的路子很少，得好好找一找
rating-several-paths = 有好几条路子能算出目标数
rating-many-paths = 能算出目标数的路子很多，很快就能找到
rating-ways =
    { $ways ->
        [1] 步数这么少的解法只有一种
       *[other] 步数这么少的解法有{ $ways }种
    }
rating-steps =
    { $steps ->
        [0] 其中一个数就是目标数
        [1] 只要一步
       *[other] 需要{ $steps }步
    }
rating-factors = 简单算一算就能得到目标数的两个因数
rating-makes-one = 有一步能算出1，而1很容易用掉
rating-cancels = 两个相同的数可以抵消
rating-aces = 牌里有1，要试的乘积就少了
rating-peak = 过程中要算到{ $peak }，比目标数还大
rating-only-adds = 只用加法就行
rating-subtracts = 要用到减法
rating-divides = 最简单的解法要用除法
rating-house-rule =
    { $operation ->
        [power] 最简单的解法要用乘方
        [root] 最简单的解法要开平方
        [factorial] 最简单的解法要用阶乘
       *[join] 最简单的解法要拼数
    }

number-tail-of-thousands = { $given }像是带千位分隔符的数的一部分，请只写数字
number-ambiguous-mark = { $given }里的符号可能是小数点，也可能是千位分隔符，请只写数字
number-too-large = { $given }不是0到{ $most }的整数；如果是几个数，请用空格隔开
number-not-whole = { $given }既不是0到{ $most }的整数，也不是扑克牌（A、J、Q、K）
number-too-precise = { $given }的小数超过{ $places }位，或总共超过12位，请写成分数，如8/3
number-unreadable = { $given }既不是扑克牌（A、J、Q、K），也不是绝对值不超过10^12的数（如8、-3、8/3或1.5）
number-may-be-line-number = { $given }可能是题号，也可能是一张牌，请去掉它或它带的标点
number-run-together = { $number }被当成了一个数。如果是几个数，请写成{ $digits }
number-leading-zero = { $given }以0开头，不能当成一个数；如果是几个数，请写成{ $digits }
number-ambiguous-comma = { $given }里的逗号可能是小数点，也可能是分隔符：小数请用小数点，各个数请用同一种方式隔开
hand-several = 这像是两组或更多的牌：请一次给一组，并用同一种方式隔开各个数
target-disagrees = 这些数的末尾已有目标数{ $own }，却又指定了目标数{ $given }，请去掉一个
target-unreadable = { $given }不是绝对值不超过10^12的数（如24、-3、8/3或27.4）
target-out-of-range = 目标数{ $target }不在0到{ $most }之间
target-not-whole = 目标数必须是0到{ $most }的整数
target-missing = 自己出题要给出目标数
target-is-a-range = 自选的数只能配一个目标数，不能是一个范围
tile-not-whole = 凑数只用正整数，所以不能用{ $value }
card-not-whole = { $value }不是自然数，不能在“每步都是自然数”时使用
tile-zero = 凑数的数从1开始，所以不能用0
tag-unreadable = { $given }不是有效的标签名（如answer）
hand-empty = 还没有给出数
hand-too-large = 数太多了，一组牌最多{ $most }张
hand-unsolvable =
    { $note ->
        [none] 无解：用{ $numbers }算不出{ $target }
       *[other]
            无解：用{ $numbers }算不出{ $target }。
            { $note }
    }
operator-unknown = { $found }不是运算符号+ - * /中的一个
operators-none = 运算符号+ - * /中至少要选一个
solve-number-too-large = { $number }太大，无法求解，最大是{ $most }。如果是几个数，请用空格隔开
solve-target-too-large = 目标数{ $target }太大，无法求解，最大是{ $most }
solve-long-fractions = 这些分数的位数太多，无法求解
solve-too-many-numbers = 数太多了：解题器最多处理{ $most }个，现在有{ $count }个
solve-too-many-solutions = 解法太多，列不完：请只求一种解法，或少用几个数
solve-too-many-for-house-rules = 使用扩展规则时最多{ $most }个数，现在有{ $count }个
solve-in-whole-steps = 每一步的得数都不能是负数或分数。
solve-within-bound = 已搜索各步得数的分子、分母都不超过10^{ $digits }的所有算法。
solve-cancelled = 已取消列出解法
classic-wrong-length = 输入的长度不对
classic-invalid-characters = 输入中有无效字符
classic-no-such-puzzle = 没有第{ $number }题，题号是1到{ $count }
classic-not-a-puzzle = 这不是经典24点的题目：要有四个1到9的数字，而且能从左往右算出24

deal-cards = 一组牌必须有1到{ $most }张，不能是{ $cards }张
deal-run-too-slow = 搜索这些目标数太费时间，请缩小范围
deal-clash =
    { $setting ->
        [table] 乘法口诀只能搭配自然数和常规规则
        [whole] “每步都是自然数”不能搭配负数牌、分数或小数
        [min] 要出负数牌，最小数必须小于0
       *[allow] 要练习乘方，必须先允许使用乘方
    }
deal-max = 最大数必须在1到{ $most }之间，不能是{ $max }
deal-min = 最小数{ $min }比最大数还大，它必须在0到{ $max }之间
deal-targets = 目标数范围{ $low }..{ $high }必须从小到大，且在0到{ $most }之间
deal-large = 大数牌可以有0到{ $most }张，而且只有凑数才有
deal-table = 乘法口诀的数不能小于2，而且要能出现在牌里，{ $table }不符合
deal-no-room-for-table = 练乘法口诀需要*或/，而且一组牌要有2到{ $most }张
deal-fraction = 每步都是自然数时，不能再要求用到分数
deal-not-a-level = 难度有easy（简单）、medium（中等）、hard（困难）和expert（专家）
deal-share = 无解题比例必须在0到1之间，不能是{ $share }
deal-out-of-time = 出下一题用时太久：请重试，或改用更接近常规的设置
deal-cancelled = 已取消出题
deal-kind =
    { $kind ->
        [solvable] 能解出
        [unsolvable] 无解
        [easy] 简单
        [medium] 中等难度
        [hard] 困难
        [expert] 专家难度
       *[other] { $kind }
    }
deal-none = 按这些设置，没有{ $kind }的题目
deal-too-few = 按这些设置，只有{ $exist }道{ $kind }的题目，但需要{ $wanted }道
deal-pool-too-small = 按这些设置，有解和无解的题目一共只有{ $pool }道，但需要{ $wanted }道
deal-found-none = 按这些设置，没有找到{ $kind }的题目
deal-found-some = 找到{ $found }道{ $kind }的题目后就停下了：又试了{ $tries }次也没有新题，可能已经出完
deal-obstacle =
    { $setting ->
        [ops] { $cause }；试试多选几种运算符号
        [max] { $cause }；试试换一个最大数
        [cards] { $cause }；试试增加或减少牌数
        [large] { $cause }；试试改变大数牌的张数
        [min] { $cause }；试试把最小数调小
        [table] { $cause }；试试换一个数的乘法口诀，或把目标数设为一个范围
        [whole] { $cause }；试试去掉这一项
        [fraction] { $cause }；试试去掉这一项
        [level] { $cause }；试试换一个难度
       *[target] { $cause }；试试换一个目标数
    }
