### What happens in Race for the Galaxy, in the present tense, which needs no gender.
### en/events.ftl describes the arguments.

rftg-event-start_world =
    { $you ->
        [yes] Zaczynasz
       *[no] { $name } zaczyna
    } od świata { $card }.
rftg-event-preset_hand =
    { $you ->
        [yes] Bierzesz
       *[no] { $name } bierze
    } karty początkowe: { $cards }.
rftg-event-round = Zaczyna się runda { $round }.
rftg-event-actions =
    { $you ->
        [yes] Wybierasz
       *[no] { $name } wybiera
    }: { $actions }.
rftg-event-phase =
    Zaczyna się { $repeat ->
        [yes] druga faza
       *[no] faza
    } { $phase ->
        [explore] Eksploracji
        [develop] Rozwoju
        [settle] Kolonizacji
        [consume] Konsumpcji
       *[produce] Produkcji
    }.
rftg-event-drew =
    { $you ->
        [yes] Dobierasz
       *[no] { $name } dobiera
    } { rftg-told-count }{ rftg-told-source }{ rftg-told-cards }.
rftg-event-discarded = { rftg-told-discards } { rftg-told-count }{ rftg-told-cards }.
rftg-event-reshuffled =
    Z przetasowanych kart odrzuconych powstaje nowa rezerwa: { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }.
rftg-event-explored =
    { $you ->
        [yes] Oglądasz
       *[no] { $name } ogląda
    } { rftg-told-count }{ rftg-told-cards }.
rftg-event-kept =
    { $you ->
        [yes] Zatrzymujesz
       *[no] { $name } zatrzymuje
    } { rftg-told-count }{ rftg-told-cards }.
rftg-event-revealed =
    { $you ->
        [yes] Odsłaniasz
       *[no] { $name } odsłania
    } kartę { $card }.
rftg-event-passed =
    { $you ->
        [yes] Nie wykładasz
       *[no] { $name } nie wykłada
    } { $phase ->
        [develop] technologii
       *[settle] świata
    }.
rftg-event-gave_up = { rftg-told-discards } z układu kartę { $card }, by użyć jej zdolności.
rftg-event-placed =
    { $you ->
        [yes] Wykładasz
       *[no] { $name } wykłada
    } kartę { $card } za { $count ->
        [0] darmo
       *[other] { rftg-told-count }{ rftg-told-cards }
    }.
rftg-event-conquered =
    { $you ->
        [yes] Podbijasz
       *[no] { $name } podbija
    } świat { $card }.
rftg-event-windfall =
    { $you ->
        [yes] Dostajesz
       *[no] { $name } dostaje
    } { rftg-told-good } na świecie { $card }.
rftg-event-sold =
    { $you ->
        [yes] Sprzedajesz
       *[no] { $name } sprzedaje
    } { rftg-told-good } ze świata { $world } za { rftg-told-count }{ rftg-told-source }.
rftg-event-consumed =
    { $you ->
        [yes] Konsumujesz
       *[no] { $name } konsumuje
    } { $count ->
        [one] towar ze świata
       *[other] towary ze światów
    } { $worlds }{ $vp ->
        [0] {""}
       *[other] {" "}za { $vp } PZ
    }{ rftg-told-source }.
rftg-event-consumed_cards =
    { $count ->
        [0] { $you ->
            [yes] Nie korzystasz
           *[no] { $name } nie korzysta
        } ze zdolności karty { $card }
       *[other] { rftg-told-discards } { rftg-told-count } za { $vp } PZ{ rftg-told-source }{ rftg-told-cards }
    }.
rftg-event-gambled =
    { $you ->
        [yes] Obstawiasz { $guess } i odsłaniasz
       *[no] { $name } obstawia { $guess } i odsłania
    } kartę { $card }: { $hit ->
        [yes] wygrana
       *[no] pudło
    }.
rftg-event-produced =
    { $you ->
        [yes] Produkujesz
       *[no] { $name } produkuje
    } { $count ->
        [one] towar na świecie
        [few] { $count } towary na światach
       *[many] { $count } towarów na światach
    } { $worlds }.
rftg-event-standings = Wyniki po rundzie { $round }: { $scores }.
rftg-event-ending =
    Koniec gry: { $ending ->
        [tableau] { rftg-ending-tableau }
        [pool] { rftg-ending-pool }
       *[round_limit] { rftg-ending-round_limit }
    }.

rftg-ending-tableau = w jednym z układów jest co najmniej 12 kart
rftg-ending-pool = zabrakło żetonów PZ
rftg-ending-round_limit = osiągnięto limit rund

## Parts of the sentences above. They are messages because a term cannot be passed a variable.

rftg-told-count =
    { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
rftg-told-cards =
    { $cards ->
        [none] {""}
       *[other] : { $cards }
    }
rftg-told-source =
    { $card ->
        [none] {""}
       *[other] {" "}dzięki karcie { $card }
    }
rftg-told-discards =
    { $you ->
        [yes] Odrzucasz
       *[no] { $name } odrzuca
    }
rftg-told-good =
    { $good ->
        [novelty] Towar oryginalny
        [rare] Pierwiastki rzadkie
        [genes] Geny
       *[alien] Technologię Obcych
    }
