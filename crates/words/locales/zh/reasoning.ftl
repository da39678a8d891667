# A measure word always follows, so 2 is 两.
number-word =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[10] 十
    }
times-word =
    { $count ->
        [1] 一次
        [2] 两次
       *[other] { $number }次
    }
place-ordinal =
    { $place ->
        [1] 第一
        [2] 第二
        [3] 第三
        [4] 第四
        [5] 第五
        [6] 第六
        [7] 第七
        [8] 第八
        [9] 第九
       *[10] 第十
    }
place-position =
    { $place ->
        [1] 第一位
        [2] 第二位
        [3] 第三位
        [4] 第四位
        [5] 第五位
        [6] 第六位
        [7] 第七位
        [8] 第八位
        [9] 第九位
       *[10] 第十位
    }

symbol-in-place = { $places }位上的{ $symbol }
symbol-copy =
    { $copy ->
        [2] 第二个{ $symbol }
        [3] 第三个{ $symbol }
        [4] 第四个{ $symbol }
        [5] 第五个{ $symbol }
        [6] 第六个{ $symbol }
        [7] 第七个{ $symbol }
        [8] 第八个{ $symbol }
        [9] 第九个{ $symbol }
       *[10] 第十个{ $symbol }
    }
symbol-repeated = 出现{ $times }的{ $symbol }
cite-turns = 第{ $numbers }次猜测
# Several clues are closed by 条线索, so that their numbers are not taken for digits of the code.
cite-clues =
    { $count ->
        [1] 线索{ $numbers }
       *[other] 第{ $numbers }条线索
    }
score-right =
    { $noun ->
        [symbol] { $number }个符号正确
       *[digit] { $number }个数字正确
    }
score-placed =
    { $noun ->
        [symbol] { $number }个符号位置正确
       *[digit] { $number }个数字位置正确
    }

## Each claim starts with its symbols and ends with a word, so that claims joined by 、 stay apart.
## The variant [1] is there because 都 needs several symbols.

claim-in =
    { $count ->
        [1] { $symbols }在密码里
       *[other] { $symbols }都在密码里
    }
claim-at-least =
    { $count ->
        [1] { $symbols }在密码里至少出现{ $times }
       *[other] { $symbols }在密码里各至少出现{ $times }
    }
claim-out =
    { $count ->
        [1] { $symbols }不在密码里
       *[other] { $symbols }都不在密码里
    }
claim-at-most =
    { $count ->
        [1] { $symbols }在密码里最多出现{ $times }
       *[other] { $symbols }在密码里各最多出现{ $times }
    }
claim-at = { $symbol }在{ $places }
claim-only-at = { $symbol }只可能在{ $place }
claim-not-at = { $symbol }不在{ $places }
list-nor =
    { $last ->
        [yes] { $head }或{ $next }
       *[no] { $head }、{ $next }
    }
list-two-clauses = { $head }，而且{ $next }
list-clauses =
    { $last ->
        [yes] { $head }；而且{ $next }
       *[no] { $head }；{ $next }
    }

step-scored-nothing = { $clue }全都不对，所以{ $so }。
step-none-placed = { $clue }中没有一个位置正确，所以{ $so }。
step-scored-all = { $clue }中有{ $score }，一个也不少。所以{ $so }。
step-score-needs =
    { $known ->
        [none] { $clue }中有{ $score }。能对这么多个，说明{ $so }。
       *[other] { $clue }中有{ $score }，又已知{ $known }。能对这么多个，说明{ $so }。
    }
step-score-remains = { $clue }中有{ $score }。已知{ $known }，所以{ $so }。
step-score-used-up =
    { $known ->
        [none] { $clue }中只有{ $score }，所以{ $so }。
       *[other] { $clue }中只有{ $score }。已知{ $known }，所以{ $so }。
    }
step-none-misplaced = { $clue }中没有“位置不对”的。已知{ $known }，所以{ $so }。
step-nowhere-else = { $clue }中没有“位置不对”的，所以{ $so }。

step-only-place =
    { $excluded ->
        [none] 已知{ $held }，所以{ $so }。
       *[other] 已知{ $held }，而{ $excluded }。所以{ $so }。
    }
step-only-free-place =
    { $excluded ->
        [none] 已知{ $held }。其他位置都被占了，所以{ $so }。
       *[other] 已知{ $held }，而{ $excluded }。其他位置都被占了，所以{ $so }。
    }
step-only-symbol =
    { $noun ->
        [symbol] { $place }位没有别的符号可填了，所以{ $so }。
       *[digit] { $place }位没有别的数字可填了，所以{ $so }。
    }
step-no-place = 没有位置可以放{ $symbol }了，所以它不在密码里。
step-no-place-for-copy = 没有位置可以放{ $copy }了，所以{ $so }。
step-exhaustive = 逐个检查符合{ $clues }的密码，会发现无一例外：{ $so }。

rest-of-code =
    { $noun ->
        [symbol] 密码共有{ $number }个符号。
       *[digit] 密码共有{ $number }个数字。
    }
rest-after-one =
    { $count ->
        [0] { $clue }中有{ $score }。
       *[other] { $clue }中有{ $score }，密码还差{ $number }个，要从别处找。
    }
rest-after-two =
    { $count ->
        [0] { $clues }没有重合的部分，合起来有{ $score }。
       *[other] { $clues }没有重合的部分，合起来有{ $score }，密码还差{ $number }个，要从别处找。
    }
rest-is-nothing = 密码已经凑齐了，所以{ $so }。
rest-is-full =
    { $held ->
        [none] 所以{ $so }。
       *[other] 已知{ $held }，正好补齐，所以{ $so }。
    }
rest-is-all = 能填的只剩下{ $left }，所以{ $so }。
rest-is-short = 只靠其余的补不齐密码，所以{ $so }。

step-one-symbol-apart =
    { $noun ->
        [symbol] 和{ $other }相比，{ $clue }用的符号只是把{ $theirs }换成了{ $ours }，就多对了一个，所以{ $so }。
       *[digit] 和{ $other }相比，{ $clue }用的数字只是把{ $theirs }换成了{ $ours }，就多对了一个，所以{ $so }。
    }
step-one-place-apart = 和{ $other }相比，{ $clue }只是把{ $theirs }换成了{ $ours }，位置正确的就多了一个，所以{ $so }。
compare-high =
    { $known ->
        [none] { $clue }中有{ $score }
       *[other] { $clue }中有{ $score }，又已知{ $known }
    }
compare-low =
    { $known ->
        [none] { $clue }中只有{ $score }
       *[other] { $clue }中只有{ $score }，又已知{ $known }
    }
step-at-most = { $clues }中都有{ $shared }。{ $low }，所以重合的部分最多对{ $number }个。但{ $high }，所以{ $so }。
step-at-least = { $clues }中都有{ $shared }。{ $high }，所以重合的部分至少对{ $number }个。但{ $low }，所以{ $so }。

trial-suppose = 假设{ $claim }。
then-by-clue = 由{ $clue }可知，{ $so }。
then-only-place = 没有别的位置了，于是{ $so }。
then-only-symbol =
    { $noun ->
        [symbol] 没有别的符号可填了，于是{ $so }。
       *[digit] 没有别的数字可填了，于是{ $so }。
    }
then-no-place = 没有位置可放了，于是{ $so }。
then-no-room = 密码已经满了，于是{ $so }。
then-nothing-else = 没有别的可选了，于是{ $so }。
trial-outcome =
    { $at_once ->
        [yes] 这时，{ $outcome }。
       *[no] 这样一来，{ $outcome }。
    }
trial-breaks-clue =
    { $too_many ->
        [yes] 可是{ $clue }中只能有{ $score }，这就矛盾了。
       *[no] 可是{ $clue }中必须有{ $score }，这就矛盾了。
    }
clash-no-symbol = { $place }位就没有可填的了
clash-no-place = 留给{ $symbol }的位置就不够了
clash-length =
    { $too_many ->
        [yes]
            { $noun ->
                [symbol] 密码里的符号就太多了
               *[digit] 密码里的数字就太多了
            }
       *[no]
            { $noun ->
                [symbol] 密码里的符号就不够了
               *[digit] 密码里的数字就不够了
            }
    }

fact-by-rules = 根据规则，{ $so }。
fact-follows = 所以{ $so }。
