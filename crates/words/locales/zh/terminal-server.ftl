# The space stays, since scripts take the address from the end of the first line.
serve-greeting =
    Fourfold的地址是 { $url }
    房间保存在 { $folder }
serve-open = 请在浏览器中打开这个地址，不要关闭本窗口。按Ctrl-C可停止。
serve-no-app = 这个版本不含网页应用，只提供/api。运行`make serve`即可加上。
serve-private = 目前只有这台电脑能访问。要让同一网络里的手机访问，请加上--lan。
serve-other-addresses =
    如果手机连不上，请用--lan --listen IP:端口，改选这台电脑的其他地址：
    { $urls }
serve-expired = 已删除{ $rooms }个{ $days }天未使用的房间。
serve-error = 错误：{ $cause }
serve-bad-address = 无法监听{ $address }：{ $cause }
serve-bad-folder = 无法使用{ $folder }：{ $cause }

serve-in-use = 另一个服务器正在使用它
serve-newer = 其中的房间需要较新版本的Fourfold
serve-unreadable = 其中的数据库无法读取
serve-being-read = 另一个程序正在读取它，所以有些改动还留在rooms.db-wal里
serve-no-database = 其中没有rooms.db

rooms-none = 没有房间。
rooms-heading-code = 房间号
rooms-heading-kind = 类型
rooms-heading-game = 游戏
rooms-heading-players = 人数
rooms-heading-used = 上次使用
rooms-kind =
    { $homework ->
        [yes] 作业
       *[no]
            { $kind ->
                [class] 课堂
                [duel] 对战
               *[race] 竞赛
            }
    }
