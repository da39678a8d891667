secret-of-digits = { $length }位数字（从{ $first }到{ $last }中选，{ $kind }）
secret-of-symbols = { $length }个符号（从{ $alphabet }中选，{ $kind }）
secret-may-repeat = 可以重复
secret-all-different = 各不相同
secret-no-leading-zero = 各不相同，首位不是0
code-rule =
    { $adversary ->
        [yes] 猜出密码：{ $secret }。它会躲着你，但绝不说谎。
       *[no] 猜出密码：{ $secret }。
    }
code-consistent = 严格模式：每次猜的都必须有可能是密码。
clues-rule = 只有一个密码符合全部线索，它是{ $secret }。
clues-legend = 位置正确：密码里有它，位置也对。位置不对：密码里有它，但在别的位置。
hilo-rule = 从1到{ $max }中猜出神秘数。

feedback =
    { $placed ->
        [0]
            { $misplaced ->
                [0] 全都不对
               *[other] { $misplaced }个位置不对
            }
       *[other]
            { $misplaced ->
                [0] { $placed }个位置正确
               *[other] { $placed }个位置正确，{ $misplaced }个位置不对
            }
    }
clues-wrong-answer = { $answer }不符合线索{ $clue }。它如果是密码，{ $guess }的反馈就该是“{ $feedback }”。
clues-answer-repeated = 你已经试过{ $answer }了，这次不扣次数
hilo-too-low = 太小了
hilo-too-high = 太大了
hilo-correct = 猜对了

review-repeated = 这次和第{ $turn }次猜的一样。
review-ignored-claim = 这次没有考虑第{ $turn }次的反馈，那次已经说明{ $claim }。
review-ignored = 这次猜的不符合第{ $turn }次的反馈：它如果是密码，{ $guess }就该有{ $placed }个位置正确，{ $misplaced }个位置不对。
review-probe = 它不可能是密码，但这次试探很有用。
review-confused =
    { $secrets ->
        [2] 这样猜分不清{ $one }和{ $other }，而猜{ $best }就能分清。
       *[other] 这样猜，有{ $secrets }个密码分不清，比如{ $one }和{ $other }，而猜{ $best }能把它们分成{ $groups }组。
    }
review-found =
    { $poor ->
        [yes] 不过还是猜中了密码。
       *[no] 这次猜中了密码。
    }
review-taught-nothing = 没有得到新信息。
review-taught-secret = 由此可知，密码一定是{ $secret }。
review-taught = 由此可知，{ $claim }。
review-ruled-out =
    { $noun ->
        [symbol] 这次没能确定任何符号，但排除了{ $secrets }个密码。
       *[digit] 这次没能确定任何数字，但排除了{ $secrets }个密码。
    }

slip-unknown = 如果只有一次反馈有误，就有{ $secrets }个密码符合条件。想分清它们，可以猜{ $guess }。
slip-won = 密码是{ $secret }，所以第{ $turn }次的反馈应该是{ $placed }个位置正确，{ $misplaced }个位置不对。
slip-found =
    { $secrets ->
        [1] 如果只有一次反馈有误，那么第{ $turn }次应该是{ $placed }个位置正确，{ $misplaced }个位置不对。这样密码一定是{ $guess }。
       *[other] 如果只有一次反馈有误，那么第{ $turn }次应该是{ $placed }个位置正确，{ $misplaced }个位置不对。这样有{ $secrets }个密码符合条件，可以猜{ $guess }。
    }
slip-unlikely =
    { $won ->
        [yes] 还有一种较小的可能：有误的是第{ $turn }次，{ $guess }就是密码。
       *[no] 还有一种较小的可能：有误的是第{ $turn }次，{ $guess }其实没猜中。
    }
leading-zero-fits = 如果密码可以用0开头，那么{ $secrets }符合。
leading-zero-many-fit = 如果密码可以用0开头，就有{ $count }个这样的密码符合条件。
leading-zero-suspects = 如果密码可以用0开头，有误的也可能是第{ $turns }次。
leading-zero-otherwise = 否则，{ $cause }。
feedback-counts-only = 只看各色方块的个数，不看它们的位置。
turn-refused = 第{ $turn }次：{ $cause }。

rules-length = 位数必须在1到{ $most }之间，不能是{ $length }
rules-symbols = 符号可以有2到{ $most }种，不能是{ $symbols }种
rules-too-few-symbols = { $length }位密码需要{ $length }个不同的数字，但只有{ $symbols }种符号：请把位数设在1到{ $symbols }之间
rules-no-attempts = 可猜次数至少是1
rules-not-a-symbol = { $found }不能用作符号，请用A到Z和0到9
rules-symbol-twice = 符号{ $symbol }出现了两次
rules-alphabet-size = 符号表里已有{ $symbols }种符号，请去掉这一项
code-not-a-digit = 这里不能用{ $found }，只能用数字{ $first }到{ $last }
code-not-a-symbol = 这里不能用{ $found }，只能用符号{ $alphabet }
code-not-a-colour = “{ $found }”不是首字母在{ $alphabet }之中的颜色
code-same-initial = { $one }和{ $other }的首字母相同，其中一个请改用符号表里的字母
code-length = 位数不对：密码有{ $expected }位，不是{ $found }位
code-repeated-digit = 数字{ $digit }重复了，每个数字都必须不同
code-repeated-symbol = 符号{ $symbol }重复了，每个符号都必须不同
code-leading-zero = 密码不能用0开头，除非开启“密码可以用0开头”
riddle-refused = 线索{ $turn }：{ $cause }
turn-unreadable = 每次猜测要写成“猜测=位对,位错”，如1234=1,2
feedback-unreadable = 反馈是两个数，先写位置正确的个数，再写位置不对的个数，如1,2；也可以写成1A2B、1 bull 2 cows、+1 -2、bww或Pico Pico Fermi
feedback-unknown-word = 看不懂反馈中的“{ $word }”：请写成“一个号码正确，但位置不对”这样的话，或依次写出位置正确和位置不对的个数，如1,2
feedback-vague = 这样看不出有几个位置正确、几个位置不对，请写成“1个位置正确，2个位置不对”这样的话
feedback-ambiguous-b = B有两种意思：有的玩法用它表示位置正确（如黑钉），1A2B里则表示位置不对。请把两个数都写上，如2B0C或0A2B
feedback-ambiguous = { $mark }在不同的玩法里意思不同：请依次写出位置正确和位置不对的个数，如1,2
feedback-impossible = 这个游戏里不可能出现“{ $placed }个位置正确，{ $misplaced }个位置不对”
feedback-contradicts = 没有密码符合全部反馈，一定有不止一次反馈有误
feedback-suspects = 没有密码符合全部反馈，第{ $turns }次可能有误
code-guess-starts-with-zero = 密码不以0开头，所以这不可能是密码
code-inconsistent = 这次猜的不符合第{ $turn }次的反馈：它如果是密码，{ $guess }就该有{ $placed }个位置正确，{ $misplaced }个位置不对
game-over = 游戏已经结束
search-too-many-codes = 按这些规则共有{ $codes }个密码，而这项功能最多支持{ $limit }个：请减少位数或符号种数
search-too-hard =
    { $symbols ->
        [0] 这些规则的规模超出了optimal方法的上限：位数必须小于{ $length }；beam、entropy、minimax和parts方法最多支持{ $codes }个密码
       *[other] 这些规则的规模超出了optimal方法的上限：{ $length }位密码最多{ $symbols }种符号；beam、entropy、minimax和parts方法最多支持{ $codes }个密码
    }
search-cancelled = 已取消计算
clues-too-many = 一道题最多有{ $most }条线索
clues-need-leading-zero = 只有以0开头的密码才符合这些线索，请开启“密码可以用0开头”
clues-not-unique =
    { $codes ->
        [0] 没有密码符合全部线索
       *[other] 有{ $codes }个密码符合这些线索，而一道题只能有一个
    }
clues-gave-up =
    { $found ->
        [0] 按这些规则没有找到题目，试试换个位数
       *[other] 只找到{ $found }道题，试试换个位数
    }
clues-gave-up-at-level =
    { $found ->
        [0] 按这些规则没有找到难度为“{ $level }”的题目，试试换个位数或难度
       *[other] 只找到{ $found }道难度为“{ $level }”的题目，试试换个位数或难度
    }
hilo-no-numbers = 最大数至少是1
hilo-bad-secret = 神秘数{ $secret }不在1到{ $max }之间
hilo-bad-guess = 请猜一个1到{ $max }的整数
hilo-repeated-guess = 你已经猜过{ $guess }了，结果是{ $reply }
