sheet-bad-count = 至少要出1道题，总共不能超过{ $most }道
sheet-bad-versions = 版本数必须在1到{ $most }之间，不能是{ $versions }
sheet-versions-of-a-run = 连续目标数的题目人人相同，所以只有一个版本
sheet-one-number = 只有一个数就不用计算了：打印的题目请用2到{ $most }个数
sheet-title-too-long = 标题超过了{ $most }个字符
sheet-title-unprintable = 标题里有{ $character }（{ $code }），练习卷的字体印不出这个字符

sheet-no-puzzles = 没有可打印的题目
sheet-too-many-puzzles = 题目太多了，一个PDF最多容纳{ $most }道
sheet-puzzle-refused = 第{ $number }题无法打印：{ $cause }
sheet-not-printable = 只能打印有一个目标数的24点或凑数题，或者线索题
sheet-sums-and-clues = 线索题不能和24点或凑数印在同一份练习卷上
sheet-deck-of-clues = 卡片上放不下线索题，请打印练习卷
