### What the server prints for whoever starts it.

# Scripts take the address from the end of the first line.
serve-greeting =
    Fourfold is at { $url }
    Rooms are kept in { $folder }
serve-open = Open that address in a browser, and leave this window open. Ctrl-C stops it.
serve-no-app = This build has no browser app, so it serves only /api. `make serve` adds it.
serve-private = Only this computer can reach it. For phones on your network, add --lan.
# $urls has one address on each line.
serve-other-addresses =
    If phones cannot reach it, choose another of this computer's addresses with --lan --listen IP:PORT:
    { $urls }
serve-expired =
    { $rooms ->
        [one] Deleted { $rooms } room that had not been used for { $days } days.
       *[other] Deleted { $rooms } rooms that had not been used for { $days } days.
    }
serve-error = error: { $cause }
serve-bad-address = cannot listen on { $address }: { $cause }
serve-bad-folder = cannot use { $folder }: { $cause }

## Why a folder cannot be used.

serve-in-use = another server is using it
serve-newer = its rooms need a newer Fourfold
serve-unreadable = its database cannot be read
serve-being-read = another program is reading it, so some changes are still in rooms.db-wal
serve-no-database = there is no rooms.db in it

## The table that `fourfold-server rooms` prints.

rooms-none = There are no rooms.
rooms-heading-code = Code
rooms-heading-kind = Kind
rooms-heading-game = Game
rooms-heading-players = Players
rooms-heading-used = Last used
rooms-kind =
    { $homework ->
        [yes] homework
       *[no]
            { $kind ->
                [class] class
                [duel] duel
               *[race] race
            }
    }
