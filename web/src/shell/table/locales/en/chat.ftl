## The chat

chat-title = Chat
chat-button =
    Chat{ $unread ->
        [0] {""}
       *[other] , unread: { $unread }
    }{ $secret ->
        [yes] , with a private message
       *[no] {""}
    }
chat-messages = Messages
chat-empty = Nobody has said anything yet.
chat-new = New
chat-watching = Spectators can read the chat, but not write.
chat-message = Your message
chat-send = Send
chat-to = Who reads it
chat-to-all = To everyone
chat-to-one = Privately to { $name }
chat-private =
    only to { $you ->
        [yes] you
       *[no] { $name }
    }
chat-glimpse-private = A private message from { $name }

## The table's own notes. `by` is "nobody" for the clock or the operator, and "self" where `name` is `about`.

note-reissued =
    { $by ->
        [nobody] The server’s operator
       *[other] { $name }
    } reissued the seat of { $about }.
note-rules_changed = { $name } changed the house rules.
note-paused =
    { $by ->
        [nobody] Everyone’s time ran out, so the game is paused.
       *[other] { $name } paused the game.
    }
note-resumed = { $name } resumed the game.
note-stood_in =
    { $by ->
        [self] { $name } handed the seat to a bot.
       *[other] A bot stands in for { $about }, as { $name } asked.
    }
note-timed_out = { $about } ran out of time, so a bot stands in.
note-came_back = { $name } took the seat back.
note-resigned = { $name } resigned.
note-abandoned = The game was abandoned, as { $name } asked.
note-undo_declined = { $name } objected to the undo.
note-undo_withdrawn = { $name } no longer asks to undo.
note-stand_in_declined =
    { $name } objected to { $by ->
        [self] handing the seat to a bot
       *[other] a bot for { $about }
    }.
note-stand_in_withdrawn = { $name } no longer asks for a bot for { $about }.
note-abandon_declined = { $name } objected to abandoning the game.
note-abandon_withdrawn = { $name } no longer asks to abandon the game.
note-undo_lapsed = The undo that { $about } asked for has lapsed, as not everyone answered in time.
note-stand_in_lapsed = The request for a bot for { $about } has lapsed, as too few agreed in time.
note-abandon_lapsed = The request of { $about } to abandon the game has lapsed, as not everyone answered in time.
