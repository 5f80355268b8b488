### Stół w przeglądarce.

transgalactica-table-captains-usual = Według instrukcji ({ $count })

## Części stołu

transgalactica-table-zones = Części stołu
transgalactica-table-zone-draft = Wybór
transgalactica-table-zone-map = Mapa
transgalactica-table-zone-tracks = Tory
transgalactica-table-zone-senate = Senat
transgalactica-table-zone-panel = Panel
transgalactica-table-zone-inviting = Jest tu coś do wybrania.
transgalactica-table-actions = Akcje
transgalactica-table-technology-row = Technologie
transgalactica-table-mission-row = Misje na planszy
transgalactica-table-round = Runda
transgalactica-table-passed = pas
transgalactica-table-vp = { $vp } PZ
transgalactica-table-player =
    { $name }: { $vp } PZ.{ $active ->
        [yes] {" "}Rozgrywa turę.
       *[no] {""}
    }{ $passed ->
        [yes] {" "}Pasuje.
       *[no] {""}
    } Pokaż panel sterowania.
transgalactica-table-panel-of = Panel sterowania: { $name }
transgalactica-table-hold = Ładownia
transgalactica-table-markers = Znaczniki rozwoju
transgalactica-table-income-next =
    Następny dochód{ $doubled ->
        [yes] , podwojony
       *[no] {""}
    }
transgalactica-table-income-over = Dochodu już nie będzie
transgalactica-table-pods = { $count } w kapsułach
transgalactica-table-tokens = Żetony premii
transgalactica-table-token =
    { $pile ->
        [reserve] Żeton w zapasie
        [spent] Zużyty żeton
       *[token] Żeton premii
    }: { $name }{ $count ->
        [1] {""}
       *[other] {" "}(liczba: { $count })
    }
transgalactica-table-no-tokens = Brak żetonów premii
transgalactica-table-spent = Zużyte: { $count }
transgalactica-table-log-space = Miejsce na misję
transgalactica-table-completed = Wykonane: { $count }
transgalactica-table-wealth-pair = Karty bogactwa. { $cards }
transgalactica-table-zoom-in = Przybliż
transgalactica-table-zoom-out = Oddal
transgalactica-table-previous = Poprzedni
transgalactica-table-next = Następny
transgalactica-table-skip-follows = Bez powtórzeń

## Decyzje

transgalactica-table-your-turn = Twoja tura: { $name }.
transgalactica-table-working = Trwa wykonywanie…
transgalactica-table-place = Postaw
transgalactica-table-send = Wyślij
transgalactica-table-take = Weź
transgalactica-table-sit = Zasiądź
transgalactica-table-follow = Powtórz
transgalactica-table-do-token = Użyj
transgalactica-table-do-reserve = Użyj
transgalactica-table-do-power = Użyj
transgalactica-table-do-complete = Wykonaj
transgalactica-table-do-exchange = Wymień
transgalactica-table-do-mark = Oznacz
transgalactica-table-do-pay = Zapłać
transgalactica-table-go-fly = Leć
transgalactica-table-go-fight =
    { $here ->
        [yes] Walcz
       *[no] Leć i walcz
    }
transgalactica-table-go-build =
    { $here ->
        [yes] Buduj
       *[no] Leć i buduj
    }
transgalactica-table-stay = Statkiem na miejscu
transgalactica-table-deed-fly = Tylko lot
transgalactica-table-deed-fight = Walka
transgalactica-table-deed-build =
    { $fights ->
        [yes] Walka i placówka
       *[no] Placówka
    }
transgalactica-table-route =
    { $warp ->
        [yes] Tunelem
       *[no] Szlakami
    }{ $from ->
        [none] {""}
       *[other] , start: { $from }
    }
transgalactica-table-private =
    { $worker ->
        [captain] Kapitan
        [crew] Załogant
       *[promoted] Załogant, akcja główna
    }
transgalactica-table-promoted =
    { $worker ->
        [captain] Kapitan
       *[crew] Załogant
    }, akcja główna
transgalactica-table-fee = Opłata
transgalactica-table-pay = Zapłać { $amounts }
transgalactica-table-take-amounts = Weź { $amounts }
transgalactica-table-give-back = Zwróć: { $mission }
transgalactica-table-log-full = Dziennik jest pełny. { $choice }.
transgalactica-table-bill = { $what }: płacisz { $amounts }.
transgalactica-table-bill-free = { $what }: nic nie płacisz.
transgalactica-table-bill-step = Płacisz { $amounts } za awans na torze { transgalactica-of-track }.
transgalactica-table-bill-fee = Za wszechakcję płacisz { $amounts }.
transgalactica-table-with-worker = Stawiasz { transgalactica-a-worker }.
transgalactica-table-crew-stays = Załogant zostaje tam na stałe.
transgalactica-table-no-outpost = Bez placówki: { $why }
transgalactica-table-pick-office = Wybierz dla niego biuro.
transgalactica-table-pick-planet =
    { $level ->
        [main] Wybierz planetę, na którą polecisz lub na której zbudujesz placówkę.
       *[secondary] Wybierz planetę, na którą polecisz, albo tę, gdzie jesteś, by budować.
    }
transgalactica-table-waive-cost = Nie płacisz kosztu.
transgalactica-table-waive-requirements = Pomijasz wymagania, ale płacisz koszt.
transgalactica-table-more = { $item }: o jeden więcej
transgalactica-table-fewer = { $item }: o jeden mniej
transgalactica-table-group-worker = Który robotnik
transgalactica-table-group-mode = Jak wykonać akcję
transgalactica-table-group-pay = Czym zapłacić
transgalactica-table-group-fee = Opłata za wszechakcję
transgalactica-table-group-route = Którędy
transgalactica-table-group-deed = Co tam zrobić
transgalactica-table-group-returned = Misja do zwrotu
transgalactica-table-group-bundle = Zasoby
transgalactica-table-group-effect = Nagroda
transgalactica-table-group-thing = Tor
transgalactica-table-why-far =
    To { $need } { $need ->
        [one] pole
        [few] pola
       *[many] pól
    } stąd, a masz ich { $have }.
transgalactica-table-why-fare = Nie stać cię na tę drogę albo ten statek już się zatrzymał.
transgalactica-table-why-no-route = Nie prowadzi tam żaden szlak.
transgalactica-table-why-here = Twój statek już tam jest.
transgalactica-table-why-elsewhere = Tej placówki nie można tam postawić.
transgalactica-table-why-no-wormhole = Nie ma tam tunelu.
transgalactica-table-why-office = Ten dekret nie może trafić do tego biura.
transgalactica-table-why-omni = Wszechakcji nie można skopiować.
transgalactica-table-why-not-now = Nie stać cię na nią albo nic by nie dała.
transgalactica-table-why-wealth = Masz już karty bogactwa.
transgalactica-table-why-ability = Masz już zdolność.

## Stan elementu

transgalactica-table-captain-of = Kapitan: { $names }.
transgalactica-table-followers = Powtarzają: { $names }.
transgalactica-table-mining-token = Odkryty żeton: { $token }.
transgalactica-table-outposts-of = Placówki: { $names }.
transgalactica-table-ships-of = Statki: { $names }.
transgalactica-table-worker-of = W tej rundzie korzysta z niej { $names }.
transgalactica-table-has-wormhole = Jest tu tunel czasoprzestrzenny.
transgalactica-table-distance =
    Od twojego statku: { $steps } { $steps ->
        [one] pole
        [few] pola
       *[many] pól
    }, za { $energy } energii.
transgalactica-table-levels = Poziomy: { $figures }.
transgalactica-table-military-now = PZ, gdyby runda skończyła się teraz: { $figures }.
transgalactica-table-marked-by = Mają ją: { $names }.
transgalactica-table-seated = Zasiadają: { $names }.
transgalactica-table-goal-now = Teraz dałby ci { $vp } PZ.
transgalactica-table-round-of = Runda { $round } z { $rounds }.
transgalactica-table-next-order = Kolejność w następnej rundzie, jeśli nic się nie zmieni: { $names }.
transgalactica-table-earnings =
    { $amounts }{ $others ->
        [none] {""}
       *[other] , a do tego nagrody: { $others }
    }
transgalactica-table-mines = Akcja wydobycia daje { $earnings }.
transgalactica-table-next-income = Jeśli nic się nie zmieni, następny dochód da { $earnings }.
transgalactica-table-no-more-income = Po ostatniej rundzie nie ma już dochodu.
transgalactica-table-workers =
    Do postawienia: kapitanowie { $captains }, załoganci { $crew }{ $ready_lieutenant ->
        [yes] {" "}i porucznik
       *[no] {""}
    }.
transgalactica-table-outposts-built = Postawione: { $count }. Zasoby ze zbioru: { $harvest }.
transgalactica-table-progress = Masz { $have } z { $need }.
transgalactica-table-goal-row = Cel: { $name }
transgalactica-table-on-the-track = W tym na torze PZ
transgalactica-table-score-so-far =
    Gdyby gra skończyła się teraz{ $secret ->
        [yes] , bez tajnego celu
       *[no] {""}
    }:

## Zasady w skrócie

transgalactica-table-rules-round-title = Runda
transgalactica-table-rules-round = Wygrywa ten, kto po { $rounds }. rundzie ma najwięcej PZ. Runda zaczyna się od dochodu. Potem gracze rozgrywają tury według priorytetu, aż wszyscy po kolei spasują. Pas nie jest ostateczny.
transgalactica-table-rules-turn-title = Tura i powtarzanie akcji
transgalactica-table-rules-turn = Postaw kapitana na wolnym polu akcji albo wyślij kapitana lub załoganta na planetę akcyjną ze swoją placówką. Po akcji kapitana każdy rywal może ją powtórzyć robotnikiem, jako słabszą akcję dodatkową. Powtórzenie nie kosztuje tury.
transgalactica-table-rules-free-title = Darmowe akcje
transgalactica-table-rules-free = W swojej turze możesz używać żetonów premii, wykonywać misje i zasiadać w senacie. Za kredyt kupisz 1 surowiec lub 1 energii. Kredyt zastępuje je też przy każdej płatności.
transgalactica-table-rules-map-title = Planety
transgalactica-table-rules-map = Do placówki potrzebujesz statku na miejscu, planety bez piratów, wolnego pola na swoim poziomie handlu i surowców. Planety akcyjne przyjmują robotnika, górnicze płacą przy wydobyciu, a dzikie kosztują załoganta i dają dochód. Symbol za nazwą planety pokazuje, co ona wytwarza.
transgalactica-table-rules-cleanup-title = Po każdej rundzie
transgalactica-table-rules-cleanup = Najsilniejsze wojsko zyskuje 1 PZ za każdy poziom przewagi, a najsłabsze traci 1 PZ za każdy poziom straty. Robotnicy wracają. Kto ma mniej placówek, gra wcześniej.
transgalactica-table-rules-end-title = Punktacja końcowa
transgalactica-table-rules-end = Dolicz lepszy z dwóch celów, technologie punktujące na koniec, 1 PZ za każdy kredyt i 1 PZ za każde 3 zasoby. Remis to wspólna wygrana.
transgalactica-table-rules-keys-title = Przy tym stole
transgalactica-table-rules-keys = Wybierz to, co świeci, i zatwierdź. Długie przytrzymanie, prawy przycisk myszy lub klawisz I powiększa każdy element. Tab i strzałki przechodzą między elementami, a Ctrl+Enter zatwierdza.
transgalactica-table-rules-signs-title = Symbole
transgalactica-table-sign-ore = Surowiec
transgalactica-table-sign-energy = Energia
transgalactica-table-sign-alien = Obcy
transgalactica-table-sign-any = Dowolny z tych trzech zasobów
transgalactica-table-sign-credit = Kredyt, który nie jest zasobem
transgalactica-table-sign-vp = Punkty zwycięstwa
transgalactica-table-sign-captain = Kapitan lub akcja główna
transgalactica-table-sign-crew = Załogant; z plusem: mobilizacja
transgalactica-table-sign-outpost = Placówka
transgalactica-table-sign-ship = Ruch statku o pole
transgalactica-table-sign-wormhole = Tunel: na mapie jasny pierścień
transgalactica-table-sign-pirate = Piraci i ich siła
transgalactica-table-sign-wild = Dzika planeta
transgalactica-table-sign-marker = Znacznik rozwoju
transgalactica-table-sign-card = Technologia do oznaczenia
transgalactica-table-sign-mission = Misja
transgalactica-table-sign-token = Żeton
transgalactica-table-sign-collect = Zbiór zasobów z placówek
transgalactica-table-sign-clock = Na tę rundę albo raz na rundę
transgalactica-table-sign-end = Punktuje na koniec gry
transgalactica-table-sign-income = Na zielonym tle: dochód, wypłacany od razu i co rundę.
transgalactica-table-sign-step = Awans na tym torze.
transgalactica-table-sign-level = Wymagany poziom na tym torze.
transgalactica-table-sign-different = Tyle w różnych kolorach lub rodzajach; ze znakiem = w tym samym.
transgalactica-table-sign-stand-in = Element zastępczy; pusty znak to tylko zgadnięty szczegół.
