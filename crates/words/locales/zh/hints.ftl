hint-impossible = 这些数算不出目标数。
hint-undo =
    { $moves ->
        [1] 这样下去算不出来了，请撤销上一步。
       *[other] 这样下去算不出来了，请撤销{ $moves }步。
    }
hint-winnable = 现在还能算出来。
hint-closest = 目标数算不出来，但还能算出{ $value }。
hint-ending =
    { $operator ->
        [add] 有一种解法，最后一步是加法。
        [subtract] 有一种解法，最后一步是减法。
        [multiply] 有一种解法，最后一步是乘法。
        [power] 有一种解法，最后一步是乘方。
        [root] 有一种解法，最后一步是开平方。
        [factorial] 有一种解法，最后一步是阶乘。
        [join] 有一种解法，最后一步是拼数。
       *[divide] 有一种解法，最后一步是除法。
    }
hint-ending-after-fraction =
    { $operator ->
        [add] 有一种解法要用到分数，最后一步是加法。
        [subtract] 有一种解法要用到分数，最后一步是减法。
        [multiply] 有一种解法要用到分数，最后一步是乘法。
        [power] 有一种解法要用到分数，最后一步是乘方。
        [root] 有一种解法要用到分数，最后一步是开平方。
        [factorial] 有一种解法要用到分数，最后一步是阶乘。
       *[divide] 有一种解法要用到分数，最后一步是除法。
    }
hint-last-step =
    { $operator ->
        [add] 试着先算出{ $left }和{ $right }，再相加。
        [subtract] 试着先算出{ $left }和{ $right }，再相减。
        [multiply] 试着先算出{ $left }和{ $right }，再相乘。
        [power] 试着先算出{ $left }和{ $right }，再用前一个作底数、后一个作指数求乘方。
        [root] 试着先算出{ $left }，再开平方。
        [factorial] 试着先算出{ $left }，再求它的阶乘。
        [join] 试着先得到{ $left }和{ $right }，再把它们拼起来。
       *[divide] 试着先算出{ $left }和{ $right }，再相除。
    }
hint-next-move = 下一步：{ $sum }
hint-next-join = 下一步：把数字拼成{ $number }
hint-solution = 解法：{ $sum }
answer-nearest = 最接近的是{ $value }：{ $sum }

clues-code-found = 所以密码是{ $code }。
hint-wrong-mark = 标记错了：其实{ $claim }。
hint-no-step-left = 推理已经完成：根据你的标记和提示就能写出密码。
hint-remaining =
    { $secrets ->
        [1] 只剩{ $secrets }个密码符合条件了。
       *[other] 还有{ $secrets }个密码符合条件。
    }
hint-contradicts = 刚才猜的不符合第{ $turn }次的反馈。它如果是密码，{ $guess }就该有{ $would_place }个位置正确，{ $would_misplace }个位置不对，可实际是{ $placed }个和{ $misplaced }个。
hint-secret = 密码一定是{ $guess }。
hint-best-guess =
    { $possible ->
        [yes] 最佳猜法是{ $guess }，它有可能就是密码。
       *[no] 最佳猜法是{ $guess }。它不可能是密码，只是用来试探。
    }
hint-good-guess =
    { $possible ->
        [yes] 猜{ $guess }不错，不过也许还有更好的。它有可能就是密码。
       *[no] 猜{ $guess }不错，不过也许还有更好的。它不可能是密码，只是用来试探。
    }

practice-skill = 你的能力值是{ $skill }。
practice-skill-steady = 你的能力值是{ $skill }，和{ $puzzles }道题之前一样。
practice-skill-up = 你的能力值是{ $skill }，最近{ $puzzles }道题上升了{ $change }。
practice-skill-down = 你的能力值是{ $skill }，最近{ $puzzles }道题下降了{ $change }。
practice-loss = 最近获胜的几局里，你平均每局比最佳猜法多猜{ NUMBER($lost, minimumFractionDigits: 2) }次。
practice-loss-trend = 最近获胜的几局里，你平均每局比最佳猜法多猜{ NUMBER($lost, minimumFractionDigits: 2) }次，而之前{ $games }局是{ NUMBER($before, minimumFractionDigits: 2) }次。
practice-again-hinted =
    { $days ->
        [1] 这道题你昨天用了提示，再试一次吧。
       *[other] 这道题你{ $days }天前用了提示，再试一次吧。
    }
practice-again-missed =
    { $days ->
        [1] 这道题你昨天没解出来，再试一次吧。
       *[other] 这道题你{ $days }天前没解出来，再试一次吧。
    }
