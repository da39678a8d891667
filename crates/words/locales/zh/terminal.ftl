report-error = 错误：
report-warning = 警告：
report-note = 注意：
report-line = { $label }{ $cause }
failure-about = { $subject }：{ $cause }
failure-no-seed = 系统没有提供随机种子（请用{ $flag }指定）：{ $cause }
failure-variant-lacks-rule = { $flag }：{ $variant }没有这条规则

progress-dealing = 正在出题
progress-counting = 正在统计
progress-generating = 正在生成
progress-searching = 正在搜索

console-too-long = 这一行太长了，最多{ $bytes }字节
console-not-text = 这一行有无效字符，不是{ $encoding }文本
console-yes-or-no = 请回答Y（是）或N（否）。
console-yes-words = y yes 是
console-no-words = n no 否

menu-title = Fourfold
menu-stats = 你的胜局、连胜和用时
menu-games = 你玩过的游戏
menu-prompt = 请选择游戏（1-{ $last }），或输入{ $quit }：{ " " }
menu-no-such-item = 菜单里没有这一项

loop-daily = { $date }的每日题。
loop-commands = 随时可以输入{ $commands }。
loop-quit-help = 退出游戏
loop-start-prompt = 按回车键开始：{ " " }
loop-next-prompt = 按回车键进入下一题：{ " " }
loop-another-prompt = 再来一局吗(Y/N)：{ " " }
loop-place = 第{ $number }题，共{ $count }题
loop-too-late = 在这之前时间就已经到了。
loop-sprint-time-up = 时间到：{ $result }。
loop-sprint-stopped = 冲刺结束：{ $result }。
loop-solved = 共{ $played }题，你解出了{ $solved }题。
loop-solved-for-points = 共{ $played }题，你解出了{ $solved }题，得{ $points }分。
loop-five = { $date }的每日五题。每题解出、不用提示、一分钟内完成，各得一颗星。
loop-stars = 星星：{ $stars }
loop-next-daily = 距离下一道每日题还有{ $hours }小时{ $minutes }分钟。
loop-share-link = 玩这道题：{ $command }
loop-share =
    分享：
    { $text }
loop-challenge =
    向朋友发起挑战：
    { $command }
loop-column-you = 你
loop-column-sender = 发起人

history-file-empty = 还没有玩完的游戏。试试：{ $command }
history-file-unreadable = 无法读取{ $path }：{ $cause }
history-file-unwritable = 历史记录无法保存（{ $cause }）
history-file-newer = { $path }中有{ $lines }行来自较新的版本，已保留但未统计
history-file-damaged = { $path }中有{ $lines }行已损坏，已保留但未统计

games-command-name =
    { $mode ->
        [daily] { $game }每日题
        [five] { $game }每日五题
        [sprint] { $game }冲刺
       *[none] { $game }
    }
games-command-see-again = 回看某一局：{ $command }
games-command-damaged = 第{ $number }局：{ $cause }
games-command-heading = 第{ $number }局：{ $name }，{ $time }
games-command-puzzle = 题目：{ $puzzle }
games-command-moves = 步骤：
games-command-challenge-sprint =
    用这一整轮冲刺向朋友发起挑战：
    { $command }
games-command-try-again =
    再试一次：
    { $command }

stats-command-game = 游戏
stats-command-played = 局数
stats-command-won = 获胜
stats-command-streak = 连胜/最高
stats-command-daily = 每日/最高
stats-command-fastest = 最快
stats-command-median = 中位数
stats-command-hints = 提示
stats-command-points = { $game }：共{ $points }分
stats-command-wins = { $game }：获胜时猜了几次
stats-command-best-sprint = { $game }：最佳冲刺，{ $score }
stats-command-skill = { $game }：{ $skill }

presets-command-usage = 这个游戏出题时都可以加上“{ $flag } 名称”。其他选项优先于预设。
daily-command-heading = { $game }，{ $month }
daily-command-weekday =
    { $day ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[6] 日
    }
daily-command-legend = { $won } 获胜   { $mistimed } 补做或提前获胜   { $lost } 失败   { $unplayed } 未玩
daily-command-play = 玩某一天的题：{ $command }

solve-command-needs-target = { $game }需要目标数，请用{ $flag }指定
solve-command-none = 无解：用{ $numbers }算不出{ $target }。
solve-command-nearest = 最接近的是：
solve-command-all = { $numbers }共有{ $count }种解法：
rate-command-level = { $numbers }的难度是“{ $level }”（评分{ $score }）：
rate-command-unsolvable = 这道题无解
check-command-needs-answer = 请给出要检查的答案，或使用{ $flag }
check-command-step =
    { $lost ->
        [yes] { $step }：剩下{ $numbers }，已经算不出来了
       *[no] { $step }：剩下{ $numbers }
    }
check-command-bad-step = { $step }：{ $fault }
check-command-correct = 正确。
check-command-makes = 算出来是{ $value }。
check-command-unsolvable = 这道题无解。
check-command-incorrect = 不正确：
check-command-fault = { $incorrect }{ $fault }。

assist-command-welcome =
    请想好一个密码：{ $secret }。
    我来猜。每次请这样回答我：
assist-command-help-feedback = 1个位置正确，2个位置不对（也可写成{ $notations }）
assist-command-any-guess = 猜测={ $feedback }
assist-command-help-guess = 你猜了别的密码，得到了这个反馈
assist-command-help-fix = 把第2次的反馈改为1,0（也可写成“猜测=1,0”）
assist-command-help-undo = 撤销上一次；{ $undo } 2撤销第2次
assist-command-help-others = 再看一遍说明，或退出
assist-command-prompt = 第{ $turn }次，我猜{ $guess }，反馈是：{ " " }
assist-command-fix-prompt = 请输入“{ $fix } 序号 位对,位错”或“{ $undo } 序号”：{ " " }
assist-command-found = 你的密码是{ $secret }，我第{ $turn }次就猜中了。
assist-command-allow-zero = 要允许这样的密码，请加上{ $flag }。
assist-command-turn =
    { $suspect ->
        [yes] 第{ $number }次：{ $turn }  <- 可能有误
       *[no] 第{ $number }次：{ $turn }
    }
assist-command-bad-turn = 第{ $number }次（{ $turn }）：{ $cause }
assist-command-nothing-to-undo = 没有可以撤销的猜测
assist-command-fix-first = 要先改正有误的那一次，输入{ $help }查看方法
assist-command-no-turns = 还没有猜过
assist-command-no-such-turn = 请给出猜测的序号（1到{ $turns }）

review-command-bad-guess = 第{ $number }次猜测（{ $guess }）：{ $cause }
review-command-already-found = 密码在这之前已经猜中了

pdf-command-to-terminal = PDF不能输出到终端，请使用管道或指定文件
pdf-command-wrote = 已写入{ $file }（随机种子{ $seed }）。
pdf-command-wrote-given = 已写入{ $file }。
pdf-command-over-input = PDF会覆盖题目文件，请换一个文件名
pdf-command-solving = 正在求解
pdf-command-line = { $file }，第{ $line }行
pdf-command-range-only-deals = 范围只用于出题：使用{ $input }时，请只给一个目标数或不给
pdf-command-other-rules = 它写明的规则和练习卷不同，请在命令中使用相同的游戏和选项
pdf-command-not-whole = 它要用到分数或负数，但{ $flag }不允许

output-failed = 无法写入{ $file }：{ $cause }
output-read-only = 它是只读的
output-link-loop = 它的链接形成了循环
output-no-folder = 它所在的文件夹不存在
