set-empty = 题单里还没有题目
set-no-other = 按这些设置，没有别的题目了
set-too-long = 一份题单最多{ $most }道题
set-bad-line = { $line }有问题，所以没有添加任何题目。{ $cause }
set-one-game-in-a-room = 在同一个房间里，各小组的题单必须是同一种游戏

roster-bad-row = 第{ $row }行：{ $cause }
roster-name-twice = 有两名学生都叫{ $name }，请给其中一个加个字母来区分
roster-too-many-pupils = 一个班级最多{ $most }名学生
roster-too-many-groups = 一个班级最多{ $most }个小组

class-no-such-pupil = 这名学生已不在班级里
class-no-such-assignment = 班级里已没有这份作业
class-too-many-assignments = 一个班级最多{ $most }份作业：请先导出班级，再删除一些旧作业
class-nothing-missed = 目前还没有错题
class-not-a-class = 这不是Fourfold导出的班级
class-damaged = 班级文件已损坏或不完整
class-newer = 这个班级是用较新版本的Fourfold保存的
class-another = 这是另一个班级的文件
class-merged = 已合并到{ $name }。新增学生{ $pupils }名，新增作业{ $assignments }份，新增或有补充的作答{ $papers }份。
class-left-out = 有{ $count }项（学生或作业）已在本设备上删除，因此没有导入。

homework-no-code = 里面没有作业代码：代码以HOMEWORK开头
homework-damaged = 这份作业的链接或代码已损坏或不完整，请找老师再要一次
homework-too-many-moves = 这道题的步数已达作业的上限，请放弃这道题，继续往下做

hand-in-gathered = { $name }：共{ $puzzles }题，解出{ $solved }题。
hand-in-known = { $name }：没有新内容。
hand-in-second-try = { $name }：共{ $puzzles }题，解出{ $solved }题。有{ $repeated }题之前交过不同的过程，以第一次为准。
hand-in-ignored = { $name }：已略过，因为你删除了这名学生，或确认过班里没有这个人。
hand-in-damaged = 第{ $line }行：这份答卷已损坏或不完整。
hand-in-damaged-named = 第{ $line }行：{ $name }的答卷已损坏或不完整，请让学生重新提交。
hand-in-newer = 第{ $line }行：这份答卷需要较新版本的Fourfold。
hand-in-elsewhere = 第{ $line }行：{ $name }的答卷所属的作业不在这个浏览器里。请在布置作业的浏览器里打开，或导入那个班级。

markbook-mark =
    { $mark ->
        [unaided] 独立解出
        [hinted] 用了提示
        [failed] 未解出
        [not_reached] 未做
       *[not_handed_in] 未交
    }
markbook-sheet-marks = 成绩
markbook-sheet-working = 解题过程
markbook-sheet-summary = 汇总
markbook-assignment = 作业
markbook-number = 题号
markbook-cards = 题目
markbook-result = 结果
markbook-seconds = 用时（秒）
markbook-hints = 提示次数
markbook-tried = 尝试
markbook-success = 解出率
