briefing-sprint = 三分钟内，解出的题越多越好。
briefing-sprint-costs = 可以跳过或看提示，次数会记入成绩。
briefing-challenge = 本次挑战要连做{ $puzzles }道题。
briefing-to-beat = 发起人的成绩：{ $result }。

result-round =
    { $won ->
        [yes] 已解出，用时{ $time }
       *[no] 未解出，用时{ $time }
    }
result-run = 共{ $played }题，解出{ $solved }题，用时{ $time }
result-cards = { $cards } → { $target }
result-five = 获得{ $stars }/{ $most }颗星，用时{ $time }
result-sprint = { $score }，用时{ $time }，{ $skips }，{ $hints }
sprint-score =
    { $points ->
        [none] 解出{ $solved }题
       *[other] 解出{ $solved }题，得{ $points }分
    }
count-skips =
    { $skips ->
        [0] 没有跳过
       *[other] 跳过{ $skips }题
    }
share-heading =
    { $date ->
        [none] Fourfold { $title }
       *[other] Fourfold { $title }，{ $date }
    }
share-sprint-heading =
    { $settings ->
        [none] Fourfold { $title }冲刺
       *[other] Fourfold { $title }冲刺（{ $settings }）
    }

five-keeps-streak = 解出这道题，就能延续每日连胜。

figure =
    { $change ->
        [none] { $label }：{ $value }。
       *[other] { $label }：{ $value }（{ $change }）。
    }
figure-signed =
    { $sign ->
        [minus] −{ $size }
        [plus] +{ $size }
       *[zero] { $size }
    }
figure-streak = 连胜
figure-daily-streak = 每日连胜
figure-skill = 能力值
figure-against-par = 近期与参考之差
best-time = 这是你{ $wins }次获胜中最快的一次。
best-guesses = 这是你{ $wins }次获胜中猜得最少的一次。
best-sprint = 你刷新了冲刺纪录。
best-five = 这是你得星最多的一次。

par-skill =
    { $lost ->
        [0] 你的猜法没有浪费次数。
       *[other]
            { $exact ->
                [yes] 猜法不够好，多猜了{ $lost }次。
               *[no] 猜法不够好，多猜了约{ $lost }次。
            }
    }
par-luck-even = 运气不好不坏。
par-luck-bad = 运气不好，多猜了{ $luck }次。
par-luck-good = 运气好，少猜了{ $luck }次。

result-solved = 已解出
result-not-solved = 未解出
result-not-tried = 未作答
result-playing = 作答中
result-unfinished = 未完成
result-out-of-time = 超时

versus-solved = 解出
versus-points = 得分
versus-guesses = 次数
versus-time = 用时
versus-skips = 跳过
versus-hints = 提示
versus-won = 你赢了发起人。
versus-tie = 你们打成了平手。
versus-lost = 发起人更胜一筹。

round-over = 这一题已经结束
round-goes-on = 这一题还没有结束
no-more-puzzles = 这一轮已经没有题目了
nothing-to-undo = 没有可以撤销的步骤
no-hints = 这个游戏没有提示
episodes-have-no-clock = 训练环境没有计时，也没有历史记录
link-damaged = 挑战链接已损坏：内容有缺失或被改动
link-names-no-game = 这个链接没有指明游戏：#后面的部分丢失了
link-newer = 这个挑战链接需要较新版本的Fourfold
save-damaged = 存档已损坏
save-newer = 这个存档需要较新版本的Fourfold
no-such-record =
    { $last ->
        [0] 没有第{ $number }局，历史记录是空的
       *[other] 没有第{ $number }局，编号是1到{ $last }
    }
record-damaged = 这一局的记录已损坏，无法回放
not-a-history = 这不是Fourfold的历史记录：里面没有一行是游戏记录
history-line-newer = 这一行历史记录需要较新版本的Fourfold
history-line-damaged = 这一行历史记录已损坏
