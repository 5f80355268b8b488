### Battle odds: the short notation, its mistakes, the terminal's report and the calculator page.

## What the notation accepts, beside names. The first of each is the one suggested.

ti4-odds-spellings-flagship = okręt flagowy, okręty flagowe, okrętem flagowym, statek flagowy, flagowy, flagowiec
ti4-odds-spellings-war_sun = słońce wojny, słońca wojny, słońc wojny, słońcem wojny, słońcami wojny, słońce, słońca, słońc
ti4-odds-spellings-dreadnought = pancernik, pancerniki, pancerników, pancernikiem, pancernikami, drednot, drednoty, drednotów
ti4-odds-spellings-carrier = transportowiec, transportowce, transportowców, transportowcem, transportowcami, lotniskowiec, lotniskowce, lotniskowców
ti4-odds-spellings-cruiser = krążownik, krążowniki, krążowników, krążownikiem, krążownikami
ti4-odds-spellings-destroyer = niszczyciel, niszczyciele, niszczycieli, niszczycielem, niszczycielami
ti4-odds-spellings-fighter = myśliwiec, myśliwce, myśliwców, myśliwcem, myśliwcami
ti4-odds-spellings-infantry = piechota, piechoty, piechot, piechotą, piechotami, jednostka piechoty, jednostki piechoty, jednostek piechoty
ti4-odds-spellings-pds = PSD
ti4-odds-spellings-space = kosmos, kosmosie, bitwa kosmiczna
ti4-odds-spellings-ground = planeta, planecie, inwazja, bitwa naziemna, naziemna, ląd
ti4-odds-spellings-nebula = mgławica, mgławicy
ti4-odds-spellings-damaged = uszkodzony, uszkodzone, uszkodzonych, uszkodzona
ti4-odds-spellings-upgraded = ulepszony, ulepszone, ulepszonych, ulepszona
ti4-odds-spellings-use = użyj, używa
ti4-odds-spellings-and = i, oraz, z, w, na, tym

## Mistakes. $side is attacker, defender or none.

ti4-odds-side = { $side ->
        [attacker] { "Atakujący: " }
        [defender] { "Obrońca: " }
       *[none] { "" }
    }
ti4-odds-likely = { $likely ->
        [none] { "" }
       *[other] { " " }Czy chodzi o: { $likely }?
    }
ti4-odds-unknown = { ti4-odds-side }{ $item } to nie jest jednostka, rasa, technologia ani karta, która liczy się w bitwie.{ ti4-odds-likely }
ti4-odds-of-what = { ti4-odds-side }w { $item } brakuje nazwy jednostki, jak w „2 krążowniki”.
ti4-odds-count = { ti4-odds-side }liczba w { $item } musi być całkowita i nieujemna.
ti4-odds-ambiguous = { ti4-odds-side }ostatnia liczba w { $item } może być liczbą jednostek albo ulepszeniem. Dwa statki to „2 krążowniki”, a ulepszenie to „krążownik II”.
ti4-odds-uncounted = { ti4-odds-side }w { $item } liczba stoi przy rasie albo technologii. Podaj samą nazwę.
ti4-odds-two-factions = { ti4-odds-side }strona ma jedną rasę, a podano dwie: { $first } i { $second }.
ti4-odds-two-levels = { ti4-odds-side }jednostkę { $name } podano na obu poziomach, a ulepszenie zmienia wszystkie jednostki danego typu.
ti4-odds-too-long = { ti4-odds-side }tekst ma ponad { $most } znaków.
ti4-odds-empty = { ti4-odds-side }nie podano jednostek. Wpisz je tak: „2 pancerniki, 3 myśliwce”.
ti4-odds-not-a-battle = Bitwa to obiekt JSON z polami attacker i defender, a nie { $value }.
ti4-odds-not-a-side = W bitwie potrzebne jest pole „{ $side }”: obiekt z jednostkami albo tekst, na przykład „2 krążowniki”.
ti4-odds-field = { ti4-odds-side }{ $side ->
        [none] Nie
       *[other] nie
    } ma pola { $field }. Dostępne pola: { $known }.
ti4-odds-place = Pole „place” musi mieć wartość „space” albo „ground”, a nie { $value }.
ti4-odds-nebula = Pole „nebula” musi mieć wartość true albo false, a nie { $value }.
ti4-odds-two-places = Bitwa toczy się albo w kosmosie, albo na planecie, a podano jedno i drugie.
ti4-odds-no-such = { ti4-odds-side }{ $value } w polu „{ $field }” to nie jest { $sort ->
        [unit] typ jednostki, która walczy
        [faction] rasa z podstawowej gry
        [technology] technologia z podstawowej gry
       *[extra] karta, prawo ani zdolność, o którą można poprosić
    }.{ ti4-odds-likely }
ti4-odds-not-a-list = { ti4-odds-side }pole „{ $field }” musi być listą najwyżej { $most } nazw.
ti4-odds-not-counts = { ti4-odds-side }pole „{ $field }” musi być obiektem z jednostkami i ich liczbami.
ti4-odds-too-many = { ti4-odds-side }za dużo jednostek ({ $count }). Limit to { $most } na stronę.
ti4-odds-two-flagships = { ti4-odds-side }strona może mieć najwyżej jeden okręt flagowy.
ti4-odds-whose-flagship = { ti4-odds-side }każda rasa ma inny okręt flagowy, więc podaj rasę.
ti4-odds-no-upgrade = { ti4-odds-side }{ $name } nie ma ulepszenia.
ti4-odds-too-often = { ti4-odds-side }„{ $name }” działa najwyżej { $most ->
        [one] raz
       *[other] { $most } razy
    }.
ti4-odds-too-damaged = { ti4-odds-side }uszkodzonych jednostek jest więcej niż wszystkich ({ $name }).
ti4-odds-cannot-be-damaged = { ti4-odds-side }{ $name } nie ma Wytrzymałości, więc nie może mieć uszkodzeń.
ti4-odds-other-faction = { ti4-odds-side }„{ $name }” wymaga rasy { $faction }.
ti4-odds-other-side = { ti4-odds-side }kartę „{ $name }” może zagrać tylko druga strona.
ti4-odds-no-room = { ti4-odds-side }w mgławicy nie ma planety, więc cała piechota musi się zmieścić na statkach.
ti4-odds-too-many-cards = { ti4-odds-side }na ręce można mieć najwyżej { $most } kart akcji.
ti4-odds-too-many-to-sample = { ti4-odds-side }w bitwie, którą trzeba symulować, może być najwyżej { $most } statków poza myśliwcami, wliczając transportowce potrzebne do desantu.
ti4-odds-spectator = Widz może pytać tylko o trwającą bitwę.
ti4-odds-no-area = { $value } to nie jest układ ani planeta w tej Galaktyce.
ti4-odds-cannot-land = Lądować mogą tylko piechota i myśliwce, i tylko na planecie.
ti4-odds-not-owned = Nie masz na planszy tylu jednostek { $value }.
ti4-odds-bad-replay = Z tych graczy i jednostek nie powstaje bitwa w tym układzie.
ti4-odds-under-way = Ta bitwa już trwa, więc nie można zmienić jej sił.

## The answer

ti4-odds-decimal-mark = ,
ti4-odds-title = { $place ->
        [ground] Inwazja
        [nebula] Bitwa kosmiczna w mgławicy
       *[space] Bitwa kosmiczna
    }
ti4-odds-attacker = Atakujący
ti4-odds-defender = Obrońca
ti4-odds-outcome-attacker = Wygrywa atakujący
ti4-odds-outcome-draw = Remis
ti4-odds-outcome-defender = Wygrywa obrońca
ti4-odds-start = Na początku
ti4-odds-left = Średnio zostaje
ti4-odds-damaged-count = uszkodzone: { $count }
ti4-odds-ground-draw = Po remisie planeta zostaje przy obrońcy.
ti4-odds-idle = { ti4-odds-side }w tej bitwie nie biorą udziału: { $names }.
ti4-odds-stalemate = W { $chance } bitew żadna ze stron nie może wygrać i atakujący musi ustąpić.
ti4-odds-exact = To dokładne wartości.
ti4-odds-sampled = Szacunek z symulacji (liczba bitew: { $samples }), z błędem do ±{ $error } p.p. przy ufności 95%. Poza zasięgiem metody dokładnej: { $names }.

## The calculator page

ti4-odds-place-label = Gdzie
ti4-odds-place-space = Kosmos
ti4-odds-place-nebula = Mgławica
ti4-odds-place-ground = Planeta
ti4-odds-swap = Zamień strony
ti4-odds-clear = Wyczyść
ti4-odds-faction = Rasa
ti4-odds-no-faction = Bez rasy
ti4-odds-upgrade = Ulepszenie: { $name }
ti4-odds-damage = Uszkodzone: { $name }
ti4-odds-damaged = uszkodzone
ti4-odds-needs-faction = Wybierz rasę
ti4-odds-technologies = Technologie
ti4-odds-extras = Karty, prawa i płatne zdolności
ti4-odds-extras-help = Każda zostaje użyta przy pierwszej okazji. Naciśnij ponownie, by dodać kolejne użycie. Przy oznaczonych ≈ wynik jest szacunkiem.
ti4-odds-add-units = Dodaj jednostki obu stronom, by zobaczyć szanse.
ti4-odds-working = Trwa liczenie…
ti4-odds-chart = Jak kończy się bitwa
ti4-odds-chart-axis = Ile jednostek zostaje zwycięzcy
ti4-odds-bar = { $side ->
        [attacker] Atakujący
       *[defender] Obrońca
    } wygrywa z { $count ->
        [one] jedną jednostką
       *[other] { $count } jednostkami
    }: { $chance }
ti4-odds-policy = Jak walczą strony
ti4-odds-policy-text =
    Nikt się nie wycofuje. Zanim cokolwiek zginie, każdy statek z Wytrzymałością przyjmuje trafienie, od najtańszego.
    Kolejność strat: myśliwiec, piechota, niszczyciel, transportowiec, krążownik, pancernik, słońce wojny, okręt flagowy.
    Działa, ostrzał przeciwmyśliwski, bombardowanie i wszystkie darmowe zdolności są zawsze używane.
ti4-odds-failed = Nie udało się policzyć szans. Spróbuj ponownie za chwilę.
ti4-odds-retry = Spróbuj ponownie

## At the table

ti4-odds-forecast = { $kind ->
        [fight] Przy walce do końca
        [cannon] Pod ostrzałem dział
        [landing] { $name }: desant całej piechoty
        [planet] Po takim desancie
       *[move] Gdy te statki dolecą
    }
ti4-odds-share-draw = remis
ti4-odds-share-through = przetrwają
ti4-odds-share-wiped = wszystkie zginą
ti4-odds-unseen = Liczy się to, co widzą wszyscy, bez kart na ręce.
ti4-odds-open = Otwórz w kalkulatorze
