answer-misses = 算出来是{ $value }，不是{ $wanted }
answer-divides-by-zero = 除数不能是0
answer-inexact = 这个乘方或开方算不出准确值
answer-no-factorial = 只有自然数才能求阶乘
answer-joins-after-zero = 0的后面不能再拼数字
answer-value-too-large = 得数太大，算不了
answer-not-whole = 每一步的得数都必须是自然数
answer-leading-minus = 按这套规则，除了牌上自带的负号，减号只能写在两个数之间
answer-out-of-order = 数的顺序不能改变
answer-illegal-step = 这一步得{ $value }，但每一步的得数都必须是正整数
answer-not-two-tiles = 请选两张不同的牌
answer-missing = 没有找到答案
answer-has-solution = 这道题是有解的
answer-undecided = 这些数太多或太大，无法判断是否有解
answer-too-long = 答案超过了{ $most }个字符
answer-text-too-long = 文本超过了1 MiB
answer-too-deep = 括号超过了{ $most }层
answer-forbidden =
    { $operation ->
        [power] 不能用乘方，只能用{ $allowed }
        [root] 不能开方，只能用{ $allowed }
        [factorial] 不能用阶乘，只能用{ $allowed }
        [remainder] 不能取余数，只能用{ $allowed }
        [rounding] 不能取整，只能用{ $allowed }
       *[floor-division] 不能相除后取整，只能用{ $allowed }
    }
answer-operator-left-out = 这一局不能用{ $sign }，只能用{ $allowed }
answer-unknown = { $found }不是数、运算符号或括号
answer-long-number = 一个长达{ $characters }个字符的数

list-misuses = { $head }，而且{ $next }
misuse-used =
    { $first ->
        [yes] 你用了{ $numbers }
       *[no] 用了{ $numbers }
    }
misuse-foreign =
    { $first ->
        [yes] 你的牌里没有{ $numbers }
       *[no] 牌里没有{ $numbers }
    }
misuse-left-out =
    { $first ->
        [yes] 你漏掉了{ $numbers }
       *[no] 漏掉了{ $numbers }
    }
misuse-repeated-number =
    { $times ->
        [2] 两次{ $value }
        [3] 三次{ $value }
       *[other] 太多次{ $value }
    }
misuse-made-number = 刚算出的{ $value }

unreadable-empty = 还没有写答案
unreadable-no-move = 每一步都要用运算符号连接两个数
unreadable-too-many-readings = 这些步骤有太多种理解，请写成一个综合算式
unreadable-out-of-place = 这个不能放在这里
unreadable-no-result = 这一步要写上等号和得数
unreadable-no-operator = 这两个数之间少了运算符号
unreadable-mixed-number = 这可能是带分数，也可能是相乘，请写出+或*
unreadable-product-after-division = 这样写在除法后面有两种理解，请写出*或加上括号
unreadable-no-number-after = 这后面少了一个数
unreadable-no-number-before = 这前面少了一个数
unreadable-step-in-bracket = 写等号或下一步之前，要先补上这个括号的右括号
unreadable-no-braces = 这个分数要用花括号括起来
unreadable-never-closed = 这个括号少了右括号
unreadable-never-opened = 这个括号少了左括号
unreadable-mismatched = 这个括号和它的左括号不配对
