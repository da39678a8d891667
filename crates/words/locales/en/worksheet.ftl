### Why a worksheet cannot be made.

sheet-bad-count = the count must be at least 1, and make at most { $most } puzzles in all
sheet-bad-versions = the versions must be from 1 to { $most }, not { $versions }
sheet-versions-of-a-run = a run of targets is the same for everyone, so it has only one version
sheet-one-number = a hand of one number needs no step: on paper, use 2 to { $most } numbers
sheet-title-too-long = the title is longer than { $most } characters
# $character is in quotes, and $code is such as U+1F389.
sheet-title-unprintable = the title has { $character } ({ $code }), which the worksheet's font cannot print

## Puzzles that are given.

sheet-no-puzzles = there are no puzzles to print
sheet-too-many-puzzles = there are more than { $most } puzzles, which is the most that one PDF holds
sheet-puzzle-refused = puzzle { $number } cannot be printed: { $cause }
sheet-not-printable = paper takes only a hand of 24 or Countdown with one target, or a puzzle's clues
sheet-sums-and-clues = clue puzzles cannot share a worksheet with 24 or Countdown
sheet-deck-of-clues = clue puzzles do not fit on cards: print a worksheet
