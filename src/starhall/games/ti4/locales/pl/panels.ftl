### The cards and panels of the table in the browser.

## Cards

ti4-panel-action-card = Karta akcji
ti4-panel-action_cards = Karty akcji
ti4-panel-action_cards-help = Każda karta mówi, kiedy można ją zagrać, a stół zatrzymuje cię tylko wtedy, gdy masz pasującą. Dobierasz jedną w każdej fazie statusu, a na ręce możesz mieć 7.
ti4-panel-secrets = Tajne cele
ti4-panel-secrets-help = Swoje tajne cele możesz zrealizować tylko ty, każdy za 1 punkt zwycięstwa. Łącznie możesz mieć 3, wliczając już zrealizowane.
ti4-panel-points = Punkty zwycięstwa
ti4-panel-points-help = Punkty dają przede wszystkim cele. Kto pierwszy dotrze do końca toru, od razu wygrywa.
ti4-panel-law-help = Uchwalone prawo obowiązuje, dopóki coś go nie uchyli. Dyrektywa działa jednorazowo.
ti4-panel-stage_1 = Etap I
ti4-panel-stage_2 = Etap II
ti4-panel-secret = Tajny cel
ti4-panel-upgrade = Ulepszenie jednostki
ti4-panel-upgrades = Ulepszenia jednostek
ti4-panel-primary = Podstawowa
ti4-panel-secondary = Drugorzędna
ti4-panel-for = Za
ti4-panel-against = Przeciw
ti4-panel-requires = Wymaga: { $colors }
ti4-panel-lacking = Brakujące wymagania: { $colors }.
ti4-panel-owned = Posiadana
ti4-panel-exhausted = Wyczerpana
ti4-panel-used = Użyta
ti4-panel-copies = Egzemplarze: { $count }. Odrzucone: { $discarded }.
ti4-panel-cost = Koszt
ti4-panel-combat = Walka
ti4-panel-move = Ruch
ti4-panel-capacity = Ładowność
ti4-panel-batch = { $batch } za { $cost }
ti4-panel-production =
    Produkcja { $adds ->
        [yes] { $value } + zasoby
       *[no] { $value }
    }
ti4-panel-progress = Twój postęp: { $have } z { $needed }
ti4-panel-own-names = Polskie nazwy kart są naszym tłumaczeniem i mogą się różnić od tych z pudełka, dlatego obok podajemy angielskie.
ti4-panel-back = Wróć
ti4-panel-hand = Twoja ręka
ti4-panel-empty-hand = Nie masz żadnych kart.
ti4-panel-notes = Weksle
ti4-panel-open-to-show = Otwórz kartę, aby pokazać ją innym graczom.
ti4-panel-show-to = Pokaż graczom
ti4-panel-show = Pokaż
ti4-panel-knows = Już ją zna
ti4-panel-showing = Wszyscy dowiedzą się, że pokazujesz kartę, ale zobaczą ją tylko wybrani.
ti4-panel-all-know = Wszyscy wiedzą, że ją masz.

## Players

ti4-panel-players = Gracze
ti4-panel-round = Runda { $round }
ti4-panel-phase-setup = Przygotowanie
ti4-panel-phase-strategy = Faza strategii
ti4-panel-phase-action = Faza akcji
ti4-panel-phase-status = Faza statusu
ti4-panel-phase-agenda = Faza polityki
ti4-panel-points-of = { $count } z { $target } punktów
ti4-panel-on-turn = ma ruch
ti4-panel-passed = pas
ti4-panel-eliminated = poza grą
ti4-panel-no-points = Bez punktów.
ti4-panel-command-sheet = Arkusz dowodzenia
ti4-panel-sheet-facts = Żetony dowodzenia w puli posiłków: { $spare }. Limit floty: { $limit }. Niezrealizowane tajne cele: { $secrets }.
ti4-panel-neighbours =
    { $count ->
        [0] Brak sąsiadów.
       *[other] Sąsiedzi: { $names }.
    }
ti4-panel-planets = Planety
ti4-panel-strategy-cards = Karty strategii
ti4-panel-technologies = Technologie
ti4-panel-laws = Prawa
ti4-panel-seen-cards = Znane ci karty
ti4-panel-abilities = Zdolności rasy
ti4-panel-units = Jednostki
ti4-panel-on-board = W grze
ti4-panel-own-units = Jednostki rasy
ti4-panel-own-technologies = Technologie rasy
ti4-panel-start = Na początku gry
ti4-panel-own-note = Weksel rasy
ti4-panel-starting-choice = Oraz jedna technologia spośród: { $cards }.
ti4-panel-notes-in-play = Odkryte weksle
ti4-panel-notes-held = Weksle na ręce: { $count }.
ti4-panel-copying = { $card } kopiuje: { $copy }.

## The tabs

ti4-panel-tabs = Stół
ti4-panel-tab-objectives = Cele
ti4-panel-tab-sheets = Gracze
ti4-panel-tab-technology = Technologie
ti4-panel-tab-strategy = Strategie
ti4-panel-tab-laws = Prawa
ti4-panel-public-objectives = Cele publiczne
ti4-panel-my-secrets = Twoje tajne cele
ti4-panel-scored-secrets = Zrealizowane tajne cele
ti4-panel-to-win = Gra do { $count } punktów
ti4-panel-objectives-left =
    { $count ->
        [0] Nie ma już celów do odkrycia, więc gra skończy się w najbliższej fazie statusu.
       *[other] Do odkrycia: { $count }, po jednym w każdej fazie statusu.
    }
ti4-panel-home-lost = Nie zrealizujesz ich, dopóki nie odzyskasz wszystkich planet macierzystych.
ti4-panel-scored = Zrealizowany
ti4-panel-scored-by = Zrealizowali:
ti4-panel-laws-in-force = Obowiązujące prawa
ti4-panel-no-laws = Nie obowiązuje żadne prawo.
ti4-panel-no-council = Rada zbierze się dopiero wtedy, gdy ktoś odbierze Mecatol Rex namiestnikom.
ti4-panel-effects = Trwające efekty
ti4-panel-known-agendas = Znane ci zagadnienia
ti4-panel-from-top = { $number }. od góry
ti4-panel-decks = Talie
ti4-panel-agendas = Zagadnienia
ti4-panel-piles = w talii { $deck }, odrzucone { $discards }

## Systems and planets

ti4-panel-space = Przestrzeń kosmiczna
ti4-panel-specialty = Specjalizacja: { $color }
ti4-panel-unclaimed = Niczyja
ti4-panel-tokens-here = Żetony dowodzenia:
ti4-panel-no-units = Brak jednostek.

## Decisions

ti4-panel-fewer = { $what }: mniej
ti4-panel-more = { $what }: więcej
ti4-panel-chosen = Wybrano { $count } z { $most }
ti4-panel-all = Wszystkie
ti4-panel-none = Żadna
ti4-panel-nobody = Nikt
ti4-panel-pick = Wybierz
ti4-panel-tap-to-read = Dotknij karty, aby ją przeczytać.
ti4-panel-pay-next = Opłatę za tę kartę i ewentualny koszt zapłacisz w następnym kroku.
ti4-panel-pick-technology = Wybierz świecącą technologię. Najedź na dowolną, aby ją przeczytać.
ti4-panel-another = Wybierz inną
ti4-panel-pick-to-read = Wskaż rasę, aby zobaczyć jej arkusz.
ti4-panel-play = Zagraj
ti4-panel-use = Użyj
ti4-panel-score = Zrealizuj
ti4-panel-give-up = Odrzuć
ti4-panel-discard = Odrzuć
ti4-panel-research = Opracuj
ti4-panel-follow = Użyj
ti4-panel-pay = Zapłać
ti4-panel-payment = Zapłata
ti4-panel-paying =
    { $currency ->
        [resources] Zasoby
       *[influence] Wpływy
    }: płacisz { $total } z { $price }{ $state ->
        [short] , brakuje { $gap }.
        [over] , a nadwyżka ({ $gap }) przepada.
       *[exact] .
    }
ti4-panel-specialties = Wyczerp jako wymagania:
ti4-panel-strategy-left = Żetony w twojej puli strategii: { $count }.
ti4-panel-buy =
    { $count ->
        [0] Nie kupuj
       *[other] Kup { $count }
    }
ti4-panel-for-sale = Aby kupić, dodaj żeton do puli. Stać cię na { $count }.
ti4-panel-tokens-left = Żetony do rozłożenia: { $count }.
ti4-panel-redistribute =
    { $count ->
        [0] Rozłóż żetony dowodzenia między pule.
        [one] Dostajesz żeton dowodzenia. Rozłóż wszystkie między pule.
        [few] Dostajesz { $count } żetony dowodzenia. Rozłóż wszystkie między pule.
       *[other] Dostajesz { $count } żetonów dowodzenia. Rozłóż wszystkie między pule.
    }
ti4-panel-smaller-fleet = Statki ponad zmniejszoną pulę floty zostaną usunięte.
ti4-panel-spend-tokens =
    { $count ->
        [one] Wybierz pulę, z której oddasz żeton dowodzenia.
        [few] Wybierz pule, z których oddasz { $count } żetony dowodzenia.
       *[other] Wybierz pule, z których oddasz { $count } żetonów dowodzenia.
    }
ti4-panel-return-agendas = Odłóż każde zagadnienie na wierzch lub na spód talii.
ti4-panel-agendas-next = Wyjdą kolejno: { $agendas }.
ti4-panel-top = Na wierzch
ti4-panel-bottom = Na spód
ti4-panel-swap = Zamień

## The council

ti4-panel-council = Rada
ti4-panel-outcomes = Możliwe wyniki
ti4-panel-voters = Kolejność głosowania
ti4-panel-vote = Głosuj
ti4-panel-vote-planets = Użyte planety pozostaną wyczerpane do końca obu głosowań.
ti4-panel-votes =
    { $count } { $count ->
        [one] głos
        [few] głosy
       *[other] głosów
    }
ti4-panel-voting = { $outcome }: { ti4-panel-votes }.
ti4-panel-pick-outcome = Wskaż wynik w oknie Rady.
ti4-panel-voted = Głos oddany
ti4-panel-abstained = Wstrzymuje się
ti4-panel-carried = Przyjęto
ti4-panel-no-effect = Nic się nie dzieje.

## Transactions

ti4-panel-trade = Handluj
ti4-panel-transaction = Transakcje
ti4-panel-when-to-trade = W fazie akcji gracz, którego tura trwa, może zawrzeć po jednej transakcji z każdym sąsiadem. Przy każdym zagadnieniu jedną transakcję może zawrzeć dowolna para graczy.
ti4-panel-washing = Towary po zmianie właściciela stają się dobrami.
ti4-panel-you-give = Dajesz
ti4-panel-you-get = Dostajesz
ti4-panel-nothing = Nic
ti4-panel-out-of = z { $count }
ti4-panel-count-trade_goods =
    { $count } { $count ->
        [one] dobro
        [few] dobra
       *[other] dóbr
    }
ti4-panel-count-commodities =
    { $count } { $count ->
        [one] towar
        [few] towary
       *[other] towarów
    }
ti4-panel-add-card = Dodaj kartę akcji…
ti4-panel-seen-card = { $card } (znana)
ti4-panel-remove = Usuń
ti4-panel-no-note = Bez weksla
ti4-panel-remark = Niewiążąca obietnica na później
ti4-panel-not-binding = (niewiążące)
ti4-panel-promise = Wiążąca obietnica
ti4-panel-no-promise = Bez wiążącej obietnicy
ti4-panel-promise-hold_fire = Wstrzymanie ognia dział kosmicznych
ti4-panel-promise-hold_bombardment = Rezygnacja z bombardowania
ti4-panel-promise-abstain = Wstrzymanie się od głosu
ti4-panel-promise-vote = Wszystkie głosy: { $outcome }
ti4-panel-binds = Obietnica wiąże: umowę można przyjąć tylko w chwili tej decyzji, a stół od razu ją wykonuje.
ti4-panel-binding = Wiążące: { $promise }
ti4-panel-send-offer = Złóż ofertę
ti4-panel-no-more-offers = W tej turze nie możesz złożyć temu graczowi więcej ofert.
ti4-panel-offers =
    { $count ->
        [one] Oferta
        [few] { $count } oferty
       *[other] { $count } ofert
    }
ti4-panel-offer-from = Oferta od:
ti4-panel-offer-to = Twoja oferta dla:
ti4-panel-awaiting =
    { $binding ->
        [yes] Odpowiedź przyjdzie w chwili tej decyzji.
       *[no] Oferta czeka na odpowiedź do końca najbliższej tury tego gracza.
    } Możesz grać dalej.
ti4-panel-accept = Przyjmij
ti4-panel-decline = Odrzuć
ti4-panel-counter = Negocjuj
ti4-panel-withdraw = Wycofaj
ti4-panel-later = Odpowiedz później
ti4-panel-accepted = { $name } przyjmuje ofertę. Transakcja zawarta.
ti4-panel-declined = { $name } odrzuca ofertę.
ti4-panel-not-yet-time = Przyjmiesz ją, gdy będziecie mogli handlować, na przykład w swojej turze.
ti4-panel-not-yet-due = Przyjmiesz ją, gdy przyjdzie pora na tę decyzję.
ti4-panel-not-yet-goods = W tej chwili nie da się jej wykonać.

## The rules on a page

ti4-panel-rules = Zasady w skrócie
ti4-rules-goal = Wygrywa ten, kto pierwszy zdobędzie { $count } punktów zwycięstwa. Punkty dają głównie cele, więc to z myślą o nich zajmuj planety, opracowuj technologie i walcz. Gdy zabraknie celów, wygrywa prowadzący.
ti4-rules-round = Runda
ti4-rules-strategy = Począwszy od mówcy, każdy wybiera kartę strategii, a przy 3 lub 4 graczach dwie. Twój najniższy numer wyznacza twoje miejsce w kolejności.
ti4-rules-action = Wykonujecie po jednej akcji, aż wszyscy spasują: akcję taktyczną, kartę strategii (inni mogą wtedy użyć jej zdolności drugorzędnej) albo kartę lub zdolność używaną jako akcja. Spasować możesz dopiero po użyciu swoich kart strategii.
ti4-rules-status = Możesz zrealizować jeden cel publiczny i jeden tajny. Odkrywany jest nowy cel. Każdy dobiera kartę akcji, zdejmuje swoje żetony z planszy, dostaje 2 żetony dowodzenia, przygotowuje karty i naprawia statki.
ti4-rules-agenda = Gdy namiestnicy opuszczą Mecatol Rex, Rada co rundę głosuje nad dwoma zagadnieniami. Głosujesz wpływami wyczerpywanych planet. Przygotujesz je dopiero po drugim zagadnieniu.
ti4-rules-tactical = Akcja taktyczna
ti4-rules-step-activation = Aktywacja
ti4-rules-activation = Połóż żeton z puli taktyki w układzie, w którym nie ma twojego żetonu.
ti4-rules-step-movement = Ruch
ti4-rules-movement = Sprowadź statki, które mają zasięg, wraz z ładunkiem. Nie mogą opuścić układu z twoim żetonem ani minąć cudzych statków. Potem mogą strzelać działa kosmiczne.
ti4-rules-step-combat = Bitwa kosmiczna
ti4-rules-combat = Każdy statek rzuca kością dziesięciościenną i trafia, gdy wynik jest nie mniejszy od jego wartości walki. Każdy sam wybiera swoje straty. Walka trwa, aż jedna strona zginie lub się wycofa.
ti4-rules-step-invasion = Inwazja
ti4-rules-invasion = Bombarduj, wysadź wojska naziemne i walcz o planety. Zdobytą planetę dostajesz wyczerpaną.
ti4-rules-step-production = Produkcja
ti4-rules-production = Twoje stocznie w tym układzie budują jednostki, za które płacisz zasobami i dobrami.
ti4-rules-symbols = Symbole
ti4-rules-controls = Sterowanie
ti4-rules-pointer = To, co świeci, można wybrać, a wszystko inne otwiera się w powiększeniu. Podwójne kliknięcie karty od razu zatwierdza. Aby przeczytać świecącą kartę, najedź na nią, przytrzymaj ją lub naciśnij I. Tab i strzałki przechodzą między kartami, a Enter wybiera.
