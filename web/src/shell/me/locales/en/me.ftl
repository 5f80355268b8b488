## The player

me-you = You
me-name-help = For new tables. At a table, change it from the menu.
night-label = Your night
night-choice =
    { $on ->
        [yes] Set hours
       *[no] Not set
    }
night-from = From
night-until = Until
night-help = At night no notice is sent to you, and clocks of an hour or more stop. In a slow game, a vote for a bot in your seat waits for the morning. Time zone: { $zone }.
night-save = Save the night
night-saved = Saved for all your tables.
problem-long-night = A night lasts at most 14 hours.

## Notices

notices-title = Notices
notices-help = Hear of your turn, an offer, a private message or a vote. A notice names the game and links to the table, and holds nothing else.
notices-list = Where notices go
notices-browser =
    { $own ->
        [yes] This browser
       *[no] Another browser
    }
notices-push = Notify me in this browser
notices-push-off = This server sends no notices to browsers.
notices-push-insecure = Browsers take notices only from an HTTPS address, and this page has plain HTTP. The tab’s title still shows your turn.
notices-push-unsupported = This browser takes no notices. On an iPhone or iPad, add Starhall to the home screen, and paste your private link there.
notices-no-services = Whoever runs this server can also turn on services such as e-mail or Telegram.
notices-service = Service
notices-target = Your address, topic or id there
notices-add = Add the address
notices-test = Test
notices-remove = Remove: { $name }
notices-added = Added. Test it to be sure.
notices-sent = A test notice was sent.
notices-removed = Removed.
problem-push-denied = Notices are blocked for this site. Allow them in the browser’s settings, and try again.
problem-push-failed = The browser could not sign up with its push service. Private windows often cannot.

## The private link

devices-title = Your other devices
devices-help = There are no accounts. Your private link carries you and all your tables to another device, and brings them back if this browser’s data is cleared. Whoever has it can play as you, so keep it like a password.
devices-show = Show my private link
devices-link = Your private link
devices-paste = Paste a link from another device
devices-open = Open
devices-forget = Forget me on this device
devices-forget-text = This browser forgets you and all its seats. The tables stay on the server, and only your private link brings them back, so save it first.
devices-forget-do = Forget me
problem-bad-key = This is not a whole private link
adopt-title = Play on this device too?
adopt-text = Go on only if this private link is your own. Whoever else has it can see your cards in every game that you play here.
adopt-tables =
    { $count ->
        [0] The link has no tables on this server yet.
        [one] The link carries one table.
       *[other] The link carries { $count } tables.
    }
adopt-name = Its player is { $name }.
adopt-bring =
    Add this browser’s own { $count ->
        [one] table
       *[other] { $count } tables
    } to the link
adopt-bring-help = Otherwise you can still play them here, but the link does not carry them.
adopt-do = Yes, it is mine
