paper-footer = Fourfold，随机种子{ $seed }
paper-footer-given = Fourfold
paper-page = 第{ $page }页，共{ $pages }页
paper-version = { $letter }卷
paper-name = 姓名
paper-date = 日期
paper-example = 例题
paper-number = { $number }.
paper-key = 参考答案

paper-title-countdown = 凑数
paper-title-target = 巧算{ $target }
paper-title-targets = 巧算目标数
paper-title-table = { $table }的乘法口诀
paper-title-tables = { $tables }的乘法口诀
paper-rule-every-number =
    { $target ->
        [none] 用 { $operators } 算出目标数，每个数都要用且只用一次，顺序不限。
       *[other] 用 { $operators } 算出{ $target }，每个数都要用且只用一次，顺序不限。
    }
paper-rule-in-order =
    { $target ->
        [none] 用 { $operators } 算出目标数，每个数都要用且只用一次，顺序不变，可以加括号。
       *[other] 用 { $operators } 算出{ $target }，每个数都要用且只用一次，顺序不变，可以加括号。
    }
paper-rule-spare =
    { $target ->
        [none] 选其中一些数，用 { $operators } 算出目标数，每个数最多用一次。
       *[other] 选其中一些数，用 { $operators } 算出{ $target }，每个数最多用一次。
    }
paper-rule-spare-in-order =
    { $target ->
        [none] 选其中一些数，用 { $operators } 算出目标数，每个数最多用一次，顺序不变。
       *[other] 选其中一些数，用 { $operators } 算出{ $target }，每个数最多用一次，顺序不变。
    }
paper-rule-countdown =
    { $target ->
        [none] 用 { $operators } 算出目标数，每个数最多用一次，每一步的得数都要是正整数。
       *[other] 用 { $operators } 算出{ $target }，每个数最多用一次，每一步的得数都要是正整数。
    }
paper-rule-house = 还可以用{ $operations }。
paper-powers = 乘方（2、3 → 2³）
paper-roots = 开平方（√9 = 3）
paper-factorials = 阶乘（3! = 6）
paper-joining = 拼数（3、6 → 36）
paper-rules-differ = 各题的规则不完全相同，请看清每题的要求。
paper-may-fail = 有些题无解。
paper-may-be-near = 如果算不出来，就尽量接近。
paper-target = 目标数
paper-sums-key-note = 步骤相同、顺序不同的解法也正确。
paper-in-order-key-note = 其他不改变数的顺序的解法也正确。
paper-rules-differ-key-note = 其他符合该题规则的解法也正确。
paper-no-solution = 无解，算不出{ $target }
paper-nearest = 这已是最接近{ $target }的结果。
paper-other-solution = 或  { $solution }
paper-more-solutions = 另有{ $count }种解法

paper-deck-title = Fourfold卡片
paper-deck-footer = Fourfold，随机种子{ $seed }。请双面打印，沿长边翻转。
paper-deck-footer-given = Fourfold。请双面打印，沿长边翻转。
paper-deck-every-number = 每个数各用一次。
paper-deck-in-order = 每个数各用一次，顺序不变。
paper-deck-spare = 每个数最多用一次。
paper-deck-spare-in-order = 每个数最多用一次，顺序不变。
paper-deck-countdown = 每个数最多用一次，每步的得数都是正整数。
paper-deck-powers = 乘方
paper-deck-roots = 开平方
paper-deck-factorials = 阶乘
paper-deck-joining = 拼数

paper-clues-title = 破解密码
paper-clues-rule = 只有一个密码符合全部线索，它是{ $code }。
paper-clues-rules-differ = 每道题都只有一个密码符合全部线索。
paper-clues-own-rule = 密码是{ $code }。
paper-clue = 线索{ $number }
paper-cross-out = 划一划
paper-code = 密码
paper-clues-key-note = 也可能有别的方法推出同一个密码。
paper-clues-answer =
    { $letter ->
        [none] { $number }.  密码是{ $code }
       *[other] { $letter }卷  { $number }.  密码是{ $code }
    }
