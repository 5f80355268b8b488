## The chat

chat-title = Czat
chat-button =
    Czat{ $unread ->
        [0] {""}
       *[other] , nieprzeczytane: { $unread }
    }{ $secret ->
        [yes] , w tym wiadomość prywatna
       *[no] {""}
    }
chat-messages = Wiadomości
chat-empty = Nikt jeszcze nic nie napisał.
chat-new = Nowe
chat-watching = Widzowie mogą czytać czat, ale nie mogą pisać.
chat-message = Twoja wiadomość
chat-send = Wyślij
chat-to = Kto ją przeczyta
chat-to-all = Do wszystkich
chat-to-one = Prywatnie: { $name }
chat-private =
    { $you ->
        [yes] tylko do ciebie
       *[no] prywatnie: { $name }
    }
chat-glimpse-private = { $name } pisze do ciebie prywatnie

## The table's own notes. `by` is "nobody" for the clock or the operator, and "self" where `name` is `about`.

note-reissued =
    { $by ->
        [nobody] Operator serwera
       *[other] { $name }
    } wydaje nowy link do miejsca, które zajmuje { $about }.
note-rules_changed = { $name } zmienia zasady stołu.
note-paused =
    { $by ->
        [nobody] Wszystkim skończył się czas, więc gra jest wstrzymana.
       *[other] { $name } wstrzymuje grę.
    }
note-resumed = { $name } wznawia grę.
note-stood_in =
    { $by ->
        [self] { $name } oddaje miejsce botowi.
       *[other] { $name } uzyskuje zgodę stołu, więc { $about } ma teraz bota w zastępstwie.
    }
note-timed_out = { $about } nie mieści się w czasie, więc w zastępstwie gra bot.
note-came_back = { $name } wraca do gry.
note-resigned = { $name } poddaje się.
note-abandoned = { $name } za zgodą stołu przerywa grę.
note-undo_declined = { $name } nie zgadza się na cofnięcie.
note-undo_withdrawn = { $name } wycofuje prośbę o cofnięcie.
note-stand_in_declined =
    { $name } nie zgadza się { $by ->
        [self] oddać miejsca botowi
       *[other] na bota na miejscu, które zajmuje { $about }
    }.
note-stand_in_withdrawn = { $name } wycofuje prośbę o bota na miejsce, które zajmuje { $about }.
note-abandon_declined = { $name } nie zgadza się na przerwanie gry.
note-abandon_withdrawn = { $name } wycofuje prośbę o przerwanie gry.
note-undo_lapsed = { $about } nie dostaje na czas wszystkich odpowiedzi, więc prośba o cofnięcie wygasa.
note-stand_in_lapsed = { $about } zachowuje miejsce: prośba o bota wygasa, bo zabrakło głosów.
note-abandon_lapsed = { $about } nie dostaje na czas wszystkich odpowiedzi, więc prośba o przerwanie gry wygasa.
