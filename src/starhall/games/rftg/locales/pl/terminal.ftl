rftg-unknown-card = Nie ma karty { $card }.{ $likely ->
        [none] { "" }
       *[other] { " " }Czy chodzi o { $likely }?
    }
rftg-no-cards = Nie podano żadnej karty.
rftg-card-twice = Karta { $card } się powtarza, a w układzie może być tylko jeden egzemplarz.
rftg-too-many-goods = Podana liczba towarów to { $goods }, a te światy mieszczą ich najwyżej { $room }.

rftg-text-piles = Pula PZ { $pool }, rezerwa { $deck }, stos kart odrzuconych { $discard }
rftg-text-player = { $score } PZ ({ $chips } w żetonach), Siła Militarna { $military }, ręka { $hand }, układ { $cards } z { $full }
rftg-text-hand = Twoja ręka
rftg-text-kind = { $kind }, { $vp } PZ.
rftg-text-pass = { $kind ->
        [consume] Zakończ konsumpcję
        [hand_cards] Nie odrzucaj więcej
       *[other] Pasuj
    }
rftg-text-way = { $conquers ->
        [yes] podbij
       *[no] zapłać { $pay }
    }{ $cards ->
        [none] { "" }
       *[other] , używając { $cards }
    }
rftg-text-sale = { $good }, za { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
rftg-text-cards = Karty
rftg-text-chips = Żetony
rftg-text-bonuses = Technologie o koszcie 6
rftg-text-total = Razem
rftg-text-tiebreak = Ręka i towary

rftg-chart-by-start_world = Według świata startowego
