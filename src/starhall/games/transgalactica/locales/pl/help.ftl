### Pomoc, składana z danych elementów. Efekt to polecenie, małą literą i bez kropki.

transgalactica-effect-gain = zyskaj { $amounts }
transgalactica-effect-advance =
    { $optional ->
        [yes] możesz awansować
       *[no] awansuj
    } o { $steps } na torze { $tracks }
transgalactica-effect-advance-any =
    { $optional ->
        [yes] możesz awansować
       *[no] awansuj
    } o { $steps } na dowolnym torze
transgalactica-effect-boost = do końca rundy licz w wymaganiach swój poziom { $tracks } jako wyższy o { $steps }
transgalactica-effect-choose = wybierz jedno: { $options }
transgalactica-effect-pay =
    { $times ->
        [1] jeśli chcesz,
       *[other] najwyżej { $times } razy
    } zapłać { $cost } i { $effects }
transgalactica-effect-move =
    przeleć statkiem { $steps ->
        [one] o 1 pole
        [few] najwyżej o { $steps } pola
       *[many] najwyżej o { $steps } pól
    }, nie wydając energii
transgalactica-effect-jump = przeleć za darmo do dowolnej planety z tunelem
transgalactica-effect-wormhole_access = podczas eksploracji w tej turze wleć do tunelu z dowolnej planety, za zwykłą cenę
transgalactica-effect-place_outpost =
    postaw placówkę { $where ->
        [ship] tam, gdzie jest twój statek
       *[other] na dowolnej planecie akcyjnej
    }, { $free ->
        [yes] nie płacąc surowców
       *[no] płacąc jej koszt
    }
transgalactica-effect-mobilize = zmobilizuj załoganta
transgalactica-effect-mark_technology = oznacz dostępną technologię
transgalactica-effect-take_mission = weź dostępną misję
transgalactica-effect-action =
    wykonaj bez robotnika { $action ->
        [any] dowolną { $level ->
            [main] główną
           *[secondary] dodatkową
        } akcję
       *[other] { transgalactica-the-action }
    }
transgalactica-effect-mine_planets =
    odbierz nagrodę z każdej swojej planety górniczej{ $vp ->
        [0] {""}
       *[other] {" "}oraz po { $vp } PZ za każdą
    }
transgalactica-effect-collect = zbierz zasoby z placówek, jak w produkcji
transgalactica-effect-double_income = podwój swój najbliższy dochód
transgalactica-effect-use_occupied_action = w tej turze postaw kapitana na polu zajętym przez rywala, bez powtórzeń
transgalactica-effect-reuse_bonus_token = użyj jeszcze raz zużytego żetonu premii i odrzuć go
transgalactica-effect-complete_mission = wykonaj misję z dziennika, pomijając albo koszt, albo wymagania

## Wyzwalacze

transgalactica-when-acquired =
    { $ability ->
        [yes] Na początku gry
       *[no] Raz, przy oznaczeniu
    }: { $effects }.
transgalactica-when-own_turn =
    { transgalactica-per-round }, w swojej turze: { $cost ->
        [none] {""}
       *[other] zapłać { $cost } i{" "}
    }{ $effects }.
transgalactica-when-ship_moved = Za każdy ruch statkiem, bez względu na długość: { $effects }.
transgalactica-when-military_step = Za każdy twój awans na torze wojskowości: { $effects }.
transgalactica-when-production_step = Za każdy twój awans na torze produkcji: { $effects }.
transgalactica-when-mining_action = Przy każdej akcji wydobycia: { $effects }.
transgalactica-when-exploration_action = Przy każdej akcji eksploracji: { $effects }.
transgalactica-when-secondary_action = Przy każdej dodatkowej akcji: { $effects }.
transgalactica-when-planet_action = Za każde użycie planety akcyjnej: { $effects }.
transgalactica-when-technology_marked = Za każdą później oznaczoną technologię: { $effects }.
transgalactica-when-mission_taken = Za każdą wziętą misję: { $effects }.
transgalactica-when-senate_seat = Za każdy zajęty fotel w senacie: { $effects }.
transgalactica-when-trade_or_military_symbol = Gdy wykonasz misję komercyjną lub wojenną: { $effects }.
transgalactica-when-any_military_step_from_card_or_planet = Gdy karta lub planeta da komukolwiek awans na torze wojskowości: { $effects }.
transgalactica-per-round =
    { $times ->
        [1] Raz
       *[other] { $times } razy
    } na rundę

## Zmienione zasady

transgalactica-rule-extra_move =
    W eksploracji twój ruch jest dłuższy o { $amount } { $amount ->
        [one] pole
        [few] pola
       *[many] pól
    }, bez kosztu w energii.
transgalactica-rule-mission_limit =
    Twój dziennik mieści { $amount } { $amount ->
        [one] misję
        [few] misje
       *[many] misji
    }.
transgalactica-rule-mission_reach =
    Misje są dla ciebie dostępne o { $amount } { $amount ->
        [one] poziom
        [few] poziomy
       *[many] poziomów
    } polityki wcześniej.
transgalactica-rule-discount =
    Płacisz o { $cost } mniej za { $applies ->
        [mission] każdą misję
       *[other] akcję handlu
    }.
transgalactica-rule-military_scoring =
    Przewaga wojskowa daje ci po { $amount } PZ za poziom{ $safe ->
        [yes] , a ostatnie miejsce nic cię nie kosztuje
       *[no] {""}
    }.
transgalactica-rule-wormhole_alternative =
    Za tunel możesz zamiast obcego zapłacić { $cost }.{ $effects ->
        [none] {""}
       *[other] {" "}Wtedy { $effects }.
    }
transgalactica-rule-wormhole_anywhere = Do tunelu wlatujesz z dowolnej planety.
transgalactica-rule-overfill_action_planets = Stawiasz placówki także na planetach akcyjnych, których wszystkie pola są zajęte.
transgalactica-rule-use_rival_action_planet = { transgalactica-per-round } możesz wysłać robotnika na planetę akcyjną, na której placówki mają tylko rywale.
transgalactica-rule-level_bonus = Twój poziom { $tracks } liczy się jako wyższy o { $amount }, poza nagrodami z torów i punktacją końcową.
transgalactica-rule-use_occupied_actions = Twoi kapitanowie mogą wchodzić na pola zajęte przez rywali. Takiej akcji nikt nie powtarza.
transgalactica-rule-secondary_as_main = { transgalactica-per-round } możesz zamiast dodatkowej akcji wykonać główną.
transgalactica-rule-own_planet = Masz własną planetę poza mapą: { $planet }.
transgalactica-rule-bonus_token_reserve = Zaczynasz z zapasem żetonów premii: podstawowych { $basic }, zaawansowanych { $advanced }. { transgalactica-per-round } możesz użyć jednego.
transgalactica-rule-refill_empty_stock = Przed każdym dochodem zyskujesz po { $amount } z tego, co ci się skończyło: { $items }.
transgalactica-rule-lieutenant = Twój pierwszy załogant jest porucznikiem: może tylko powtarzać akcje, ale wykonuje ich główną wersję.
transgalactica-rule-private_omni_space = { transgalactica-per-round } robotnik na twoim własnym polu wszechakcji wykonuje bez opłaty dowolną akcję: kapitan główną, załogant dodatkową. Nikt jej nie powtarza.
transgalactica-rule-second_ship = Masz dwa statki, które dzielą twój ruch. Każda eksploracja daje ci dodatkowo jedno pole ruchu bez energii albo jedną placówkę.

## Co jest wymagane (`count` sztuk) i co punktuje (każda sztuka)

transgalactica-need-level = poziom { transgalactica-of-track } { $count }
transgalactica-need-outposts =
    { $count ->
        [one] placówka
        [few] { $count } placówki
       *[many] { $count } placówek
    }{ $planets ->
        [no] {""}
       *[yes] {" "}na { $count ->
            [one] { transgalactica-a-planet }
            [few] { transgalactica-some-planets }
           *[many] { transgalactica-some-planets }
        }
    }
transgalactica-need-distinct_colours = placówki na { $count } planetach, każda innego koloru
transgalactica-need-same_colour = placówki na { $count } planetach jednego koloru
transgalactica-need-pirates =
    { $count } { $count ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } piratów
transgalactica-need-technologies =
    { $count } { $count ->
        [one] technologia
        [few] technologie
       *[many] technologii
    }
transgalactica-need-missions =
    wykonane misje{ $type ->
        [none] {""}
        [commercial] {" "}komercyjne
        [war] {" "}wojenne
       *[cultural] {" "}kulturalne
    }: { $count }
transgalactica-need-distinct_mission_types = wykonane misje { $count } różnych rodzajów
transgalactica-need-resources =
    { $count } { $count ->
        [one] zasób
        [few] zasoby
       *[many] zasobów
    }
transgalactica-need-markers_on_own_technologies = znaczniki wszystkich graczy na twoich technologiach: { $count }
transgalactica-each-level = każdy poziom { transgalactica-of-track }
transgalactica-each-outposts =
    każdą placówkę{ $planets ->
        [no] {""}
       *[yes] {" "}na { transgalactica-a-planet }
    }
transgalactica-each-distinct_colours = każdy kolor wśród twoich planet
transgalactica-each-same_colour = każdą planetę w twoim najczęstszym kolorze
transgalactica-each-pirates = każdy zdobyty żeton piratów
transgalactica-each-technologies = każdą technologię
transgalactica-each-missions =
    każdą wykonaną misję{ $type ->
        [none] {""}
        [commercial] {" "}komercyjną
        [war] {" "}wojenną
       *[cultural] {" "}kulturalną
    }
transgalactica-each-distinct_mission_types = każdy rodzaj wykonanych misji
transgalactica-each-resources = każdy pozostały zasób
transgalactica-each-markers_on_own_technologies = każdy znacznik, twój lub rywala, na twoich technologiach
transgalactica-each-goal_items = każdą rzecz, za którą punktuje twój cel
transgalactica-a-planet =
    { $colour ->
        [none] {""}
        [green] zielonej{" "}
        [yellow] żółtej{" "}
        [purple] fioletowej{" "}
       *[gray] szarej{" "}
    }planecie{ $type ->
        [none] {""}
        [action] {" "}akcyjnej
        [mining] {" "}górniczej
       *[wild] {" "}dzikiej
    }{ transgalactica-with-trade }
transgalactica-some-planets =
    { $colour ->
        [none] {""}
        [green] zielonych{" "}
        [yellow] żółtych{" "}
        [purple] fioletowych{" "}
       *[gray] szarych{" "}
    }planetach{ $type ->
        [none] {""}
        [action] {" "}akcyjnych
        [mining] {" "}górniczych
       *[wild] {" "}dzikich
    }{ transgalactica-with-trade }
transgalactica-with-trade =
    { $trade ->
        [no] {""}
       *[yes] {" "}z wymaganiem handlowym
    }
transgalactica-score-line =
    { $vp } PZ za { $each }{ $most ->
        [none] {""}
       *[other] {" "}(najwyżej { $most } PZ)
    }

## Rodzaje elementów

transgalactica-kind-planet =
    { $type ->
        [centre] centralna planeta
       *[other] { $colours } { $type ->
            [action] { $base ->
                [yes] bazowa{" "}
               *[no] {""}
            }planeta akcyjna
            [mining] planeta górnicza
            [wild] dzika planeta
           *[special] planeta specjalna
        }
    }
transgalactica-kind-pirate = Piraci
transgalactica-kind-token =
    { $advanced ->
        [yes] Zaawansowany
       *[no] Podstawowy
    } żeton premii
transgalactica-kind-mining = Żeton wydobycia
transgalactica-kind-fleet = Żeton dochodu floty
transgalactica-kind-wealth = Karta bogactwa
transgalactica-kind-mission = Misja { $types } poziomu { $level }
transgalactica-kind-technology = Technologia poziomu { $level }
transgalactica-kind-decree = Galaktyczny dekret
transgalactica-kind-office = Biuro senatu
transgalactica-kind-goal = Tajny cel
transgalactica-kind-ability = Zdolność
transgalactica-kind-action = Akcja
transgalactica-kind-track = Tor
transgalactica-kind-board = Plansza
transgalactica-kind-phase = Faza
transgalactica-name-mission = Misja { $number }
transgalactica-name-pirate = Piraci o sile { $strength }
transgalactica-name-track = tor { transgalactica-of-track }

## Wiersze pomocy

transgalactica-help-planet =
    { $type ->
        [action] Wyślij tu robotnika, raz na rundę dla całego stołu
        [wild] Przy budowie i w dochodzie
        [special] Przy każdej akcji wydobycia
       *[mining] Przy budowie i przy każdej akcji wydobycia
    }: { $effects }.
transgalactica-help-wild = Budowa zabiera na stałe jednego wolnego załoganta.
transgalactica-help-centre = Tu zaczynają statki i pierwsze placówki wszystkich graczy.
transgalactica-help-slots =
    Pola placówek: { $count }.{ $levels ->
        [none] {""}
       *[other] {" "}Wymagany poziom handlu: { $levels }.
    }
transgalactica-help-yields = W produkcji daje { $amounts }.
transgalactica-help-gray = Wydłuża twój ruch w eksploracji o 1 pole.
transgalactica-help-pirate = Póki tu są, nikt nie stawia placówek. Pokona ich poziom wojskowości { $strength } i statek, który w akcji eksploracji zostaje tu lub kończy ruch.
transgalactica-help-pirate-reward = Dają { $vp } PZ od razu, a potem w dochodzie, o ile poziom polityki otwiera ich pole.
transgalactica-help-token = Raz, w swojej turze: { $effects }.
transgalactica-help-mining = Przy każdej akcji wydobycia, o ile poziom polityki otwiera jego pole: { $effects }.
transgalactica-help-fleet = Przy odblokowaniu, a potem w dochodzie, o ile poziom polityki otwiera jego pole: { $effects }.
transgalactica-help-wealth = Na początku gry: { $effects }.
transgalactica-help-office = Za każdy z dwóch foteli: { $effects }.
transgalactica-help-cost = Zapłać { $cost }.
transgalactica-help-requires = Wymagania: { $needs }.
transgalactica-help-reward = Nagroda: { $effects }.
transgalactica-help-decree = Po ich spełnieniu wyślij na stałe wolnego załoganta do senatu. Biuro wybiera ten, kto zrobi to pierwszy.
transgalactica-help-end = Na końcu gry: { $lines }.
transgalactica-help-goal = Z dwóch twoich celów punktuje tylko ten, który daje więcej.
transgalactica-help-out-of-play = Nie bierze udziału w grze.
transgalactica-help-space = Poziom { $level }: { $parts }.
transgalactica-help-space-needs = wymaga poziomu technologii { $need }
transgalactica-help-space-holds =
    { $holds ->
        [fleet_token] odblokowuje żeton dochodu floty
       *[other] daje znacznik rozwoju
    }
transgalactica-help-space-tokens =
    { $kind ->
        [basic] podstawowy
       *[other] zaawansowany
    } żeton, póki jakiś został{ $effects ->
        [none] {""}
       *[other] , a inaczej { $effects }
    }
transgalactica-help-space-income = w dochodzie { $effects }
transgalactica-help-cards = Karty poziomu { $level } otwierają się na polach { $levels }.
transgalactica-help-outpost = Placówka { $number }: { $parts }.
transgalactica-help-berth = Pole { $number }, póki jest puste: { $effects }.
transgalactica-help-third-captain = Bez trzeciego kapitana: { $effects }.
transgalactica-help-slots-open =
    Pola { $what ->
        [mining] żetonów wydobycia
        [pirates] piratów
       *[fleet] floty
    } otwierają się na poziomach polityki { $levels }.
transgalactica-help-main = Główna: { $text }
transgalactica-help-secondary = Dodatkowa: { $text }

transgalactica-stand-in-wholly = Element zastępczy: instrukcja nie pokazuje prawdziwego.
transgalactica-stand-in-partly = Z instrukcji, ale to zgadujemy: { $fields }.
transgalactica-field-slots = liczba pól placówek
transgalactica-field-colours = kolory
transgalactica-field-effects = szczegół nagrody
transgalactica-field-number = numer
transgalactica-field-level = poziom
transgalactica-field-group = talia
transgalactica-field-powers = szczegół zdolności
transgalactica-field-count = liczba sztuk
transgalactica-field-rewards = nagrody
transgalactica-field-cost = koszt
transgalactica-field-requires = wymagania

## Akcje, po „Główna:” i „Dodatkowa:”

transgalactica-action-omni-main = zapłać 1 kredyt lub 1 obcego i wykonaj dowolną inną główną akcję, nawet z zajętego pola.
transgalactica-action-omni-secondary = zapłać 1 kredyt lub 1 obcego i wykonaj dowolną inną dodatkową akcję.
transgalactica-action-exploration-main = wykonaj ruch, a przed nim lub po nim postaw placówkę. Ruch to 1 pole i po 1 za każdą twoją szarą planetę, opłacane energią.
transgalactica-action-exploration-secondary = albo wykonaj ruch, albo postaw placówkę.
transgalactica-action-mining-main = weź odkryty żeton wydobycia, a potem nagrody ze swoich żetonów i planet górniczych.
transgalactica-action-mining-secondary = odbierz nagrody ze swoich żetonów wydobycia i planet górniczych.
transgalactica-action-trade-main = zapłać 2 surowce albo 1 surowiec i 1 obcego za awans na torze handlu.
transgalactica-action-trade-secondary = zapłać 2 surowce i 1 obcego za awans na torze handlu.
transgalactica-action-technology-main = awansuj o 2 albo awansuj o 1 i oznacz technologię.
transgalactica-action-technology-secondary = awansuj o 1 albo oznacz technologię.
transgalactica-action-military-main = zapłać 2 energii albo 1 energii i 1 kredyt za awans na torze wojskowości, o ile pozwala na to twoja technologia.
transgalactica-action-military-secondary = zapłać 2 energii i 1 kredyt za awans na torze wojskowości, o ile pozwala na to twoja technologia.
transgalactica-action-production-main = awansuj o 1, a potem zbierz po zasobie z tylu placówek, ile wynosi twój poziom produkcji.
transgalactica-action-production-secondary = awansuj o 1 albo zbierz zasoby.
transgalactica-action-politics-main = awansuj o 2 albo awansuj o 1 i weź misję.
transgalactica-action-politics-secondary = awansuj o 1 albo weź misję.

## Tory i plansze

transgalactica-track-technology-help = Otwiera karty technologii i kolejne pola toru wojskowości.
transgalactica-track-military-help = Pozwala pokonywać piratów. Po każdej rundzie prowadzący zyskują tyle PZ, ile wynosi ich przewaga nad następnym poziomem, a ostatni tracą tyle, ile wynosi ich strata.
transgalactica-track-production-help = Jego poziom to liczba placówek, z których zbierasz zasoby.
transgalactica-track-politics-help = Otwiera misje oraz pola wydobycia i dochodu na twoim panelu.
transgalactica-track-trade-help = Otwiera pola placówek oraz daje znaczniki rozwoju i żetony dochodu floty.
transgalactica-board-outposts = Placówki
transgalactica-board-outposts-help = Stawia się je w tej kolejności, po jednej na planecie.
transgalactica-board-crew = Pola załogi
transgalactica-board-crew-help = Puste pola dają dochód, więc większa załoga zarabia mniej. Załoganci bez pola wracają po rundzie do kapsuł.
transgalactica-board-mining = Tor wydobycia
transgalactica-board-mining-help = Żetony wydobycia zapełniają go po kolei, a te na otwartych polach płacą przy każdej akcji wydobycia.
transgalactica-board-income = Tor dochodów
transgalactica-board-income-help = Trafiają tu pokonani piraci i odblokowane żetony floty, a te na otwartych polach płacą co rundę.
transgalactica-board-rounds = Tor rund
transgalactica-board-rounds-help = Od 2. rundy pierwszy gracz dostaje żeton premii tej rundy.
transgalactica-board-priority = Tor priorytetu
transgalactica-board-priority-help = Kto ma mniej placówek, gra wcześniej. Po każdej rundzie, od ostatniego gracza, każdy, kto budował, staje za tymi, którzy mają ich tyle samo.
transgalactica-board-senate = Galaktyczny Senat
transgalactica-board-senate-help = Biuro przyjmuje jeden dekret i dwóch graczy, którzy dostają to samo. Pierwszy dostaje jeszcze 1 kredyt, gdy zasiada drugi.
transgalactica-board-map = Mapa galaktyki
transgalactica-board-map-help = Każdy szlak kosztuje podaną energię. Statki niczego nie blokują, a piraci blokują tylko budowę.
transgalactica-board-wormhole = Tunel czasoprzestrzenny
transgalactica-board-wormhole-help = W eksploracji za 1 obcego i 1 pole ruchu przelatujesz z jednego tunelu do dowolnego innego.
transgalactica-phase-income = Dochód
transgalactica-phase-income-help = Każda runda zaczyna się od dochodu z torów, toru dochodów, placówek, pustych pól załogi i dzikich planet.
