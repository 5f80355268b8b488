guide-parts = Parts of the guide
guide-tab-rules = Rules
guide-tab-glossary = Glossary
guide-tab-components = Components
guide-tab-aid = Player aid
guide-tab-setup = Set-up
guide-contents = Contents
guide-note-differs = The Polish rulebook differs
guide-note-reading = How we read it
guide-note-tip = At this table

guide-search = Search the guide
guide-found =
    { $count ->
        [0] Nothing found. Try fewer words, or the start of one.
        [one] 1 result
       *[other] { $count } results
    }

guide-any = Any
guide-count = Showing { $count } of { $total }
guide-clear = Clear the filters
guide-more = Show more ({ $count } left)
guide-all-components = All components

guide-aid-title = Player aid
guide-print = Print
guide-to-print = Open to print

guide-players = Number of players
guide-done =
    { $left ->
        [0] Ready to play!
       *[other] { $done } of { $total } done
    }
guide-untick = Start again
