web-board-hint = 提示
web-board-stop =
    { $action ->
        [declare] 结算
        [skip] 跳过
        [claim] 无解
       *[give-up] 放弃
    }
web-board-stop-again =
    { $action ->
        [declare] 再按一次就结算。
        [skip] 再按一次就跳过。
        [claim] 再按一次就确认无解。
       *[give-up] 再按一次就放弃。
    }
web-board-stop-confirm = 确定？
web-board-seconds-left = 还剩{ $seconds }秒。
web-board-guesses = 猜测记录
web-board-guesses-left = { $optional }还{ $optional }剩{ $left }次
web-board-erase = 删除
web-board-guess = 提交
web-board-mark = 标记
web-board-marked-key =
    { $mark ->
        [out] { $symbol }，已排除
       *[in] { $symbol }，一定有
    }
web-board-marking-off = 标记已关闭。
web-board-draft-empty = 已清空
web-board-blank = 空位
web-board-check = 检查
web-board-make = 算出{ $strong }{ $target }{ $strong }
web-board-your-steps = 你的步骤
web-verdict-solved = 解出来了！
web-verdict-cracked = 破解成功！
web-verdict-lost = 下次加油

web-key-enter = 回车
web-key-backspace = 退格
web-key-does-hint = 提示
web-key-does-erase = 删除
web-key-does-guess = 提交
web-key-does-give-up = 放弃
web-key-does-mark = 开启或关闭标记
web-key-does-type-symbol = 输入符号
web-key-does-next-puzzle = 下一题
web-key-does-next-game = 下一局
web-key-does-pick-by-number = 按数字选牌
web-key-does-pick-by-place = 按位置选牌
web-key-does-pick-operator = 选运算符号
web-key-does-house-rule = 乘方、开平方、阶乘或拼数（规则允许时）
web-key-does-claim = 无解（可能有无解题时）
web-key-does-take-prefix = 同时有1和10时选1
web-key-does-undo = 撤销
web-key-does-stop = 放弃、跳过或结算
web-key-does-check = 检查
web-key-does-fill-gap = 填下一个空位
web-key-does-choose-place = 选择位置
web-key-does-answer = 作答
web-key-does-type-number = 输入一个数

web-tiles-typed = 已输入{ $digits }。请继续输入，或按回车键。
web-tiles-closest-caption = 最接近：{ $closest }
web-tiles-closest = 最接近：{ $strong }{ $closest }{ $strong }
web-tiles-solved = 已解出。
web-tiles-steps = 已算的步骤
web-tiles-how-to-move = 依次点一个数、一个运算符号和另一个数。
web-tiles-how-to-write = 请列出综合算式。
web-tiles-join = 拼数
web-tiles-result-key =
    { $key ->
        [minus] 负号
        [point] 小数点
       *[bar] 分数线
    }
web-tiles-undo = 撤销
web-tiles-dealt = 算出{ $target }。
web-tiles-dealt-in-sprint = { $score }。算出{ $target }。
web-tiles-undone = 已撤销。
web-tiles-left = 现有的牌：{ $tiles }。
web-tiles-step =
    { $form ->
        [before] { $operator }{ $left }等于{ $result }。
        [after] { $left }{ $operator }等于{ $result }。
       *[between] { $left }{ $operator }{ $right }等于{ $result }。
    }
web-tiles-selected = 已选中{ $value }。
web-tiles-close = 很接近了！
web-tiles-puzzle = 用{ $numbers }算出{ $target }
web-tiles-solving = 正在寻找所有解法
web-tiles-poster = 算出{ $target }
web-tiles-only-solution = 你找到了唯一的解法
web-tiles-no-solution = 这道题无解
web-tiles-solutions = 共{ $count }种解法
web-tiles-other-solutions = 另有{ $count }种解法
web-tiles-one-solution = 一种解法
web-hunt-start = 自己找
web-hunt-show = 看解法
web-hunt-count = 另有{ $count }种解法，已找到{ $found }种
web-hunt-rest = 其余解法
web-hunt-news =
    { $outcome ->
        [new] 找到新解法：{ $solution }。
        [again] 这一种你已经找到了：{ $solution }。
        [own] 这和你的第一种解法一样。
        [unlisted] 算对了，但它不在列出的解法里。
       *[none] 再找一种解法吧，只换顺序可不算。
    }
web-tiles-tip-moves = 依次点一个数、一个运算符号和另一个数，它们会合成一张牌，并保持选中。
web-tiles-tip-hints = 每条提示都比上一条多透露一点。

web-classic-solution = 一种解法（从左往右算）
web-classic-poster = 从左往右算出24
web-classic-tip-order = 数字的顺序不变，也不分先乘除后加减。所以1 + 2 × 8 × 1得24。
web-classic-tip-one-try = 你只有一次机会。

web-code-marking = 按键点一下是排除，点两下是一定有，再点一下清除标记。
web-code-turn = { $guess }：{ $feedback }。
web-code-first-guess = 第1次猜测，共{ $attempts }次。
web-code-draft-warning = { $guess }。{ $warning }
web-code-goal = 破解{ $strong }密码{ $strong }
web-code-would-repeat = 你第{ $earlier }次已经猜过它了，再猜会用掉一次机会。
web-code-repeated = 这和第{ $earlier }次猜的一样，得不到新信息。
web-code-secret =
    { $fixed ->
        [no] 符合的密码之一是{ $secret }
       *[yes] 密码是{ $secret }
    }
web-code-secret-spoken =
    { $fixed ->
        [no] 符合的密码之一是{ $secret }。
       *[yes] 密码是{ $secret }。
    }
web-code-tip-pegs = 每次猜完，一个实心圆表示有一个符号位置正确（位对），一个空心圆表示有一个符号在密码里但位置不对（位错）。它们不会告诉你是哪个符号。
web-code-tip-marks = 想做笔记，就打开“标记”再点按键：点一下是排除，点两下是一定有。
web-code-tip-hints = 提示会先告诉你还有几个密码符合条件，再给出一条能从你的猜测推出的结论，最后给出最佳猜法。

web-review-busy = 正在复盘
web-review-too-many = 按这些规则，可能的密码太多，无法复盘。
web-review-title = 复盘
web-review-guess = 猜测
web-review-secrets-left = 剩余密码
web-review-against-best = 与最佳相比
web-review-start = 开始
web-review-key =
    { $estimated ->
        [yes] +0.25这样的数表示：与最佳猜法相比，这样猜平均要多猜几次。≈表示估计值：符合的密码太多，无法严格证明。
       *[no] +0.25这样的数表示：与最佳猜法相比，这样猜平均要多猜几次。
    }
web-review-best = 最佳
web-review-best-known = 已知最佳
web-review-loss =
    { $exact ->
        [no] ≈ +{ NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }
       *[yes] +{ NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }
web-review-versus = 对比{ $guess }
web-review-still-fit = 仍符合的{ $count }个密码

web-clues-reply = { $reply }还剩{ $tries }次机会。
web-clues-marking = 按键点一下是排除，点两下是一定有。只想标记某一位，就先点那一位的方框。
web-clues-marking-place = 点一个按键，把它从第{ $place }位排除。
web-clues-no-place = 未选择位置。
web-clues-place-chosen = 第{ $place }位。
web-clues-hints = 已有的提示
web-clues-list = 线索
web-clues-place-open =
    { $count ->
        [0] 第{ $place }位：没有可填的了
       *[other] 第{ $place }位：可能是{ $symbols }
    }
web-clues-place-filled = 第{ $place }位：{ $symbol }
web-clues-code = 密码是{ $code }
web-clues-code-spoken = 密码是{ $code }。
web-clues-busy = 正在推理
web-clues-reasoning = 一种推理方法（{ $level }）
web-clues-tip-pegs = 每条线索都是对密码的一次猜测。一个实心圆表示有一个符号位置正确（位对），一个空心圆表示有一个符号在密码里但位置不对（位错）。
web-clues-tip-marks = 想做笔记，就打开“标记”再点按键：点一下是排除，点两下是一定有。先点一个方框，就只把符号从那一位排除。
web-clues-tip-hints = 提示会指出错误的标记，或者给出你还没标出来的下一步推理。

web-hilo-reply =
    { $way ->
        [1] 太小了
        [-1] 太大了
       *[0] 猜对了
    }
web-hilo-known = 它一定是{ $number }。
web-hilo-range = 范围是{ $low }到{ $high }。
web-hilo-turn =
    { $way ->
        [1] { $guess }太小了。{ $range }
        [-1] { $guess }太大了。{ $range }
       *[0] { $guess }猜对了。{ $range }
    }
web-hilo-goal = 猜出{ $strong }神秘数{ $strong }
web-hilo-found = 猜中了！
web-hilo-secret = 神秘数是{ $secret }
web-hilo-secret-spoken = 神秘数是{ $secret }。
web-hilo-tip = 猜剩余范围正中间的数，不管大了还是小了，范围都会缩小一半。
