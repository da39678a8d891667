verbatim = { $text }
sentence = { $clause }。

# The last join is 、 too, because this also joins whole claims, which 和 cannot do.
list-and =
    { $last ->
        [yes] { $head }、{ $next }
       *[no] { $head }、{ $next }
    }
list-or =
    { $last ->
        [yes] { $head }或{ $next }
       *[no] { $head }、{ $next }
    }
list-commas = { $head }，{ $next }
list-sentences = { $head }{ $next }
list-lines =
    { $head }
    { $next }

count-guesses = 猜了{ $guesses }次
count-points = 得{ $points }分
count-hints =
    { $hints ->
        [0] 未用提示
       *[other] 提示{ $hints }次
    }
level =
    { $level ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[expert] 专家
    }
level-title =
    { $level ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[expert] 专家
    }
