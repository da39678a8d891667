script-refusal = 抱歉，{ $cause }。
script-farewell = 谢谢你来玩。
script-another-puzzle = 再来一题吗(Y/N)：{" "}

script-help-done = 用最接近的数结算
script-help-undo = 撤销上一步
script-help-sum-hint = 给一点提示；多问几次会越来越详细，直到给出解法
script-help-code-hint = 还有几个密码符合条件；再问会给出一条推理，然后是最佳猜法
script-help-clue-hint = 推理的下一步
script-help-show-clues = 再看一遍线索
script-help-skip-to-solutions = 放弃这一题，查看解法
script-help-skip-to-secret = 放弃，查看答案
script-help-skip-to-reasoning = 放弃，查看推理过程

script-twenty-four-welcome = 24点：用 { $operators } 算出目标数，每个数都要用且只用一次。
script-countdown-welcome =
    凑数：用 { $operators } 凑出目标数，每个数最多用一次，每一步的得数都要是正整数。
    正好凑出得{ $exact }分；相差不超过{ $near }得{ $near_points }分；不超过{ $far }得{ $far_points }分。
    输入{ $done }，就用最接近的数结算。
script-how-to-answer = 可以输入完整的算式（需要时加括号），也可以一次输入一步。
script-how-to-give-results = 一次输入一步，并写出得数，如3 + 4 = 7。
script-how-to-write-a-line = 在一行里输入综合算式，需要时可以加括号。
script-how-to-claim = 有些题无解。遇到这样的题，请输入：{ $claim }
script-spare-welcome = 24点：用 { $operators } 算出目标数，每个数最多用一次。
script-house-rule =
    { $rule ->
        [power] 可以用乘方，如2^3。
        [root] 可以开平方，如sqrt(9)。
        [factorial] 可以用阶乘，如3!。
       *[join] 发到的数字可以拼数，如把3和6拼成36。
    }
script-numbers = 可用的数：{ $tiles }   目标数：{ $target }
script-left = 剩下：{ $tiles }   目标数：{ $target }
script-worth = { $closest }可得{ $points }分。输入{ $done }结算，或继续争取更高分。
script-too-far = 差得太远，不能得分。请输入{ $undo }或{ $skip }。
script-correct = 答对了，正好是{ $target }。真棒！
script-closest = 你算出的最接近的数是{ $closest }。
script-you-score = 你得了{ $points }分。
script-not-solved = 未解出。
script-no-solutions = 这些数算不出{ $target }。
script-solutions = 解法：
script-other-solutions = 其他解法：
script-more-solutions = 另有{ $count }种

script-code-welcome =
    { $noun ->
        [symbol]
            { $title }：我的密码是{ $secret }。
            你每猜一次，我就告诉你有几个符号位置正确，几个位置不对，
            还有几个在密码里不存在。
       *[digit]
            { $title }：我的密码是{ $secret }。
            你每猜一次，我就告诉你有几个数字位置正确，几个位置不对，
            还有几个在密码里不存在。
    }
script-adversary = 我没有事先定好密码：每次都挑一种反馈，让符合条件的密码剩得最多。
script-hilo-welcome = 我从1到{ $max }中选好了一个数，你有{ $attempts }次机会。
script-guess-prompt = 第{ $number }次猜测（共{ $attempts }次）：{" "}
script-answer-prompt = 第{ $number }次作答（共{ $attempts }次）：{" "}
script-feedback = { $placed }  { $misplaced }  不存在：{ $absent }
script-in-place = 位置正确：{ $count }
script-out-of-place = 位置不对：{ $count }
script-repeated-guess = 这和第{ $turn }次猜的一样，得不到新信息。
script-hilo-reply = { $reply }。
script-hilo-turn = { $guess }：{ $reply }。
script-clue = 线索{ $number }：  { $guess }  { $feedback }
script-reasoning = 推理过程（{ $level }）：
script-attempts = { $attempts }次机会
script-attempts-with-hints = { $attempts }（提示{ $hints }次）
script-found = 你猜中了，用了{ $used }。
script-out-of-attempts = 你用完了全部{ $used }。答案是{ $secret }。
script-stopped = 用了{ $used }后停止。答案是{ $secret }。
script-par = 这一局的参考次数是{ $par }。{ $account }
script-offer-review = 要复盘吗(Y/N)：{" "}

review-column-guess = 猜测
review-column-feedback = 位对,位错
review-column-left = 剩余密码
review-column-lost = 多猜次数
review-column-best = 最佳
review-column-luck = 运气
review-best-is-yours = 你猜的
review-luck-even = 一般
review-luck = { $times }倍
review-legend =
    剩余密码：开始时共有{ $secrets }个。
    多猜次数：与最佳猜法相比，平均要多猜几次。
    运气：剩余密码与预期相差的倍数，+表示更少，-表示更多。
    想看某一次之后还剩哪些密码，请把到那一次为止的猜测交给{ $command }。
review-legend-heuristic = ~表示估计值：符合的密码太多，无法严格证明。
review-legend-best-known = ?表示已知最佳的猜法，但尚未证明它是最佳的。
review-turn-alone = { $guess }：{ $placed }个位置正确，{ $misplaced }个位置不对
review-too-large = 按这些规则，可能的密码太多，无法复盘。

classic-welcome =
    Fourfold { $version }
    欢迎来玩24点。
    四个数按所给的顺序各用一次，从+ - * /中选三个运算符号填在它们之间。
    运算一律从左往右，不分先乘除后加减，目标是算出24。
classic-debug-start =
    {"***"} 调试信息开始 ***
    所有可能的解法：
classic-debug-end =
    选中的是第{ $number }题：{ $line }
    {"***"} 调试信息结束 ***
classic-numbers = 要用的数是：{ $numbers }
classic-prompt = 请输入三个运算符号（+、-、*或/）：{" "}
classic-refusal = {"***"} 抱歉，{ $cause }。请重试。 ***
classic-step =
    { $wins ->
        [yes] { $sum }等于{ $result }
       *[no] { $sum }等于{ $result }
    }
classic-won = 真棒，你是天才！
classic-lost = 很遗憾，答错了。正确答案是：{ $answer }
classic-again = 再玩一次吗(Y/N)：{" "}
classic-farewell = 谢谢你来玩。正在退出程序……
classic-solutions = 解法（从左往右算）：
