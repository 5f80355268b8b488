### What Race for the Galaxy asks, a sentence a kind of prompt. The arguments are the prompt's context.

rftg-prompt-action =
    Wybierz { $left ->
        [one] kartę
       *[other] { rftg-asked-cards }
    } akcji.
rftg-prompt-explore = Zatrzymaj { rftg-asked-cards }.
rftg-prompt-develop = Wyłóż technologię albo spasuj.
rftg-prompt-settle = Wyłóż świat albo spasuj.
rftg-prompt-way = Wybierz, jak wyłożyć świat { $card }.
rftg-prompt-pay = Zapłać { rftg-asked-cards } za { $card }.
rftg-prompt-consume = Wybierz zdolność konsumpcji.
rftg-prompt-goods =
    Wybierz { $left ->
        [one] towar
        [few] { $left } towary
       *[many] { $left } towarów
    } do konsumpcji na karcie { $card }.
rftg-prompt-sell = Wybierz towar do sprzedaży{ rftg-told-source }.
rftg-prompt-hand_cards = Możesz odrzucić najwyżej { rftg-asked-cards } za PZ dzięki karcie { $card }.
rftg-prompt-gamble = { $card }: zgadnij koszt lub obronność wierzchniej karty rezerwy.
rftg-prompt-windfall =
    Wybierz { $left ->
        [one] świat windfall, który wyprodukuje
        [few] { $left } światy windfall, które wyprodukują
       *[many] { $left } światów windfall, które wyprodukują
    } { $good ->
        [none] towar
       *[other] { rftg-told-good }
    }.
rftg-prompt-discard = Odrzuć { rftg-asked-cards }, zostawiając { $keep }.

rftg-asked-cards =
    { $left ->
        [one] { $left } kartę
        [few] { $left } karty
       *[many] { $left } kart
    }

## The settings of a new table

rftg-option-first_game = Pierwsza rozgrywka
rftg-option-first_game-help = Każdy zaczyna z gotowym zestawem kart, dobranym do świata początkowego.
rftg-option-advanced = Gra zaawansowana
rftg-option-advanced-help = Dla dwóch graczy: każdy wybiera w rundzie dwie karty akcji.
rftg-option-edition = Edycja
rftg-option-edition-help = Druga edycja zmienia kilka kart.
rftg-option-edition-1 = Pierwsza
rftg-option-edition-2 = Druga
