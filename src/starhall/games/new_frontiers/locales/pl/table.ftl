## The action tiles

new_frontiers-actions = Kafle Akcji
new_frontiers-bonus = Bonus
new_frontiers-selected-by = W tej rundzie wybiera ją { $name }.
new_frontiers-your-powers = Twoje Zdolności w tej Akcji
new_frontiers-action-retreat-short = Izolacja
new_frontiers-action-retreat-does = Brak Akcji
new_frontiers-action-chart_goals-short = Przegląd Celów
new_frontiers-action-chart_goals-does = Brak Akcji
new_frontiers-action-develop-short = Rozwój
new_frontiers-action-develop-does = Kup Technologię
new_frontiers-action-explore-short = Odkrywanie
new_frontiers-action-explore-does = Weź 1 z 7 Planet
new_frontiers-action-settle-short = Kolonizacja
new_frontiers-action-settle-does = Skolonizuj albo weź 2 Kolonistów
new_frontiers-action-produce-short = Produkcja
new_frontiers-action-produce-does = Dobra na Koloniach produkcyjnych
new_frontiers-action-trade_consume-short = Sprzedaż, Konsumpcja
new_frontiers-action-trade_consume-does = Sprzedaj dobro, potem konsumuj
new_frontiers-action-envoys-short = Dyplomaci
new_frontiers-action-envoys-does = Brak Akcji

## The track, the endings and the supply

new_frontiers-round =
    { $last ->
        [yes] Ostatnia runda
       *[no] Runda { $round }
    }
new_frontiers-track = Tor pierwszeństwa
new_frontiers-track-order = Kolejność: { $names }.
new_frontiers-endings = Cztery warunki końca gry
new_frontiers-endings-help = Gdy któryś z nich zostanie spełniony, dogrywamy rundę i liczymy punkty.
new_frontiers-meter-developments = pola
new_frontiers-meter-developments-help = Najwięcej zakrytych pól Technologii w jednym Imperium: { $now }. Gra kończy się przy { $end }.
new_frontiers-meter-colonies = Kolonie
new_frontiers-meter-colonies-help = Najwięcej Kolonii w jednym Imperium: { $now }. Gra kończy się przy { $end }.
new_frontiers-meter-colonists = Koloniści
new_frontiers-meter-colonists-help = Koloniści w puli: { $now }. Gra kończy się, gdy po Kolonizacji zostanie ich najwyżej { $end }.
new_frontiers-meter-pool = pula PZ
new_frontiers-meter-pool-help = Żetony PZ w puli: { $now }. Gra kończy się, gdy ich zabraknie.
new_frontiers-meter-triggered = To kończy grę.
new_frontiers-round-limit = Trwa runda { $round }. Limit przy tym stole to { NUMBER($limit, useGrouping: 0) }.
new_frontiers-supply = We wspólnej puli
new_frontiers-bag = Planety w woreczku: { $count }

## The middle of the table

new_frontiers-tabs = Technologie do kupienia i Imperia
new_frontiers-tab-market = Rynek
new_frontiers-tab-seat = { $name }: { $vp } PZ, { new_frontiers-amount-credits }
new_frontiers-stock =
    W stosie: { $stock }.{ $price ->
        [none] {""}
       *[other] {" "}Twoja cena: { $price }.
    }
new_frontiers-tray-worlds = Planety z woreczka
new_frontiers-tray-homes = Twoja Rodzima Kolonia
new_frontiers-tray-goals = Dobrane Cele
new_frontiers-tray-hide = Zobacz Technologie
new_frontiers-tray-show = Pokaż

## An empire

new_frontiers-empire = Imperium: { $name }
new_frontiers-choosing = Jeszcze wybiera
new_frontiers-worlds = Kolonie i Odkryte Planety
new_frontiers-is-explored = Odkryta Planeta, jeszcze nie Kolonia.
new_frontiers-has-good = Leży na niej dobro: { new_frontiers-good }.
new_frontiers-good-on = Dobro ({ new_frontiers-good }) na Kolonii { $world }
new_frontiers-last-colony = Ósma Kolonia kończy grę.
new_frontiers-last-space = Zakrycie jedenastego pola kończy grę.
new_frontiers-stat-credits = Kredyty: { $count }
new_frontiers-stat-credits-help = Płaci się nimi za Technologie i za Planety nie-militarne.
new_frontiers-stat-colonists = Wolni Koloniści: { $count }
new_frontiers-stat-colonists-help = Każda nowa Kolonia wymaga jednego lub dwóch.
new_frontiers-stat-military = Siła militarna: { $count }
new_frontiers-stat-military-help = Podbija Planetę, której obrona nie jest wyższa, i się nie zużywa.
new_frontiers-stat-chips = PZ w żetonach: { $count }
new_frontiers-stat-chips-help = Wliczają się do wyniku.
new_frontiers-stat-stocked_goods = Zmagazynowane dobra: { $count }
new_frontiers-stat-stocked_goods-help = Punktują za Cel { new_frontiers-goal-resource_stockpile }.
new_frontiers-stat-stocked_worlds = Zmagazynowane Planety: { $count }
new_frontiers-stat-stocked_worlds-help = Punktują za Cel { new_frontiers-goal-exploration }.
new_frontiers-stat-stocked_credits = Zmagazynowane Kredyty: { $count }
new_frontiers-stat-stocked_credits-help = Punktują za Cel { new_frontiers-goal-sales_tax }.
new_frontiers-stocked = W Magazynie: { $things }.

## Goals

new_frontiers-goals-none = Na razie brak. Wprowadza je Przegląd Celów.
new_frontiers-goals-others = Cele, które mogą się jeszcze pojawić
new_frontiers-goal-face-down = Zakryty
new_frontiers-goal-yours = Masz { $count }
new_frontiers-goal-standing = { $count }, czyli { $vp } PZ
new_frontiers-goal-your-secret = Ten Cel trzymasz zakryty. Zapunktuje dla wszystkich.
new_frontiers-goal-their-secret = { $name } trzyma zakryty Cel, który zapunktuje dla wszystkich.
new_frontiers-goal-stack = Cele w stosie: { $count }.
new_frontiers-goal-stack-known = Odłożone przez ciebie, z miejscem od góry: { $goals }.

## The prompt

new_frontiers-choices = Do wyboru
new_frontiers-pass = Pasuj
new_frontiers-recruit = Weź { new_frontiers-amount-colonists }
new_frontiers-ticked = Wybrano { $count } z { $total }.
new_frontiers-label-buy = Kup
new_frontiers-label-sell = Sprzedaj
new_frontiers-label-use = Użyj
new_frontiers-label-settle =
    { $how ->
        [settle] Skolonizuj
        [conquer] Podbij
       *[other] Zastąp
    }
new_frontiers-hint-action = Wykonują ją wszyscy, a bonus dostajesz tylko ty.
new_frontiers-hint-credits = Masz { new_frontiers-amount-credits }.
new_frontiers-hint-buy = { $tile }: kupujesz za { new_frontiers-told-price }, zostanie ci { $left }.
new_frontiers-hint-within-reach = Już stać cię na kolonizację. { $way }
new_frontiers-hint-out-of-reach = Na kolonizację jeszcze za wcześnie. { $why }
new_frontiers-hint-settle = Masz { new_frontiers-amount-credits } i { new_frontiers-amount-colonists }.
new_frontiers-hint-boost = { new_frontiers-hint-settle } Najpierw możesz użyć Zdolności podświetlonego kafla.
new_frontiers-hint-sell = { new_frontiers-good } z Kolonii { $world }, za { new_frontiers-told-price }.
new_frontiers-hint-consume-next = Potem resztą zajmą się twoje Zdolności konsumpcyjne.
new_frontiers-hint-total = Łącznie zyskasz { $amounts }.
new_frontiers-hint-swap-goods = Wskaż inne dobro, aby je podmienić.
new_frontiers-hint-reveal =
    { $useful ->
        [yes] Wtedy wszyscy będą mogli w tej Akcji na niego magazynować.
       *[no] W tej Akcji nikt nie mógłby na niego magazynować.
    }
new_frontiers-way-name =
    { $how ->
        [settle] Zapłać { $price }
        [conquer] Podbij
        [replace] Oddaj: { $old }
       *[upgrade] Zamiast: { $old }
    }
new_frontiers-way-settle = { $world }: kolonizujesz ją za { new_frontiers-told-price } i wysyłasz { new_frontiers-amount-colonists }.
new_frontiers-way-conquer = { $world }: podbijasz ją i wysyłasz { new_frontiers-amount-colonists }.
new_frontiers-way-replace = { $world } za darmo zastępuje Kolonię { $old }.
new_frontiers-way-upgrade = { $world } za darmo zastępuje Kolonię { $old }, niezależnie od twojej Akcji.

## Why a piece is dimmed

new_frontiers-why-boost = Wystarczy najpierw użyć: { $tiles }.
new_frontiers-why-settled = W tej Akcji nie możesz jej skolonizować jako kolejnej Planety.
new_frontiers-why-other-good = Ta Zdolność nie przyjmie tego dobra.
new_frontiers-why-no-power = Ten kafel nie ma Zdolności, która teraz działa.
new_frontiers-why-used = Jego Zdolność została już użyta w tej Akcji.
new_frontiers-why-idle = Jego Zdolność nie ma na co zadziałać albo działa sama.
new_frontiers-why-not-windfall = To nie jest Kolonia zdobyczna.
new_frontiers-why-full = Leży już na niej dobro.
new_frontiers-why-no-source = Żadna z pozostałych Zdolności nie da jej dobra tego rodzaju.
new_frontiers-why-kept = Ten Cel zachowujesz.
new_frontiers-why-not-discarded = Zmagazynować można tylko odrzucaną Planetę.
new_frontiers-why-colony = Kolonii nigdy się nie odrzuca.
new_frontiers-why-not-waiting = Ta Kolonia nie czeka na dobro tego rodzaju.
new_frontiers-why-empty = Nie ma na niej dobra.

## A tile, open large

new_frontiers-previous = Poprzedni kafel
new_frontiers-next = Następny kafel
new_frontiers-stand-in =
    { $how ->
        [partly] Częściowo zamiennik.
       *[wholly] Zamiennik.
    }
new_frontiers-worth-now = Daje teraz { $vp } PZ.
new_frontiers-counts-now = W tym Imperium liczy: { $tiles }.
new_frontiers-counts-all = Kafle, które może liczyć: { $count }

## Scores

new_frontiers-score-colonies = Kolonie
new_frontiers-score-developments = Technologie
new_frontiers-score-chips = Żetony PZ
new_frontiers-score-goal = Cel: { $goal }
new_frontiers-score-tiebreak = Przy remisie: Kredyty i dobra
new_frontiers-tie =
    Remis rozstrzyga suma Kredytów i dóbr: { $counts }. { $shared ->
        [yes] Tu też jest remis, więc { $winners } dzielą się zwycięstwem.
       *[no] Wygrywa { $winners }.
    }

## The rules on a page

new_frontiers-rules-round =
    W każdej rundzie piony na torze pierwszeństwa, od lewej, wybierają po jednym wolnym kaflu Akcji. Akcję wykonują wszyscy, zaczynając od wybierającego, i tylko on dostaje bonus.{ $two ->
        [yes] {" "}W grze dwuosobowej każdy ma dwa piony.
       *[no] {""}
    }
new_frontiers-rules-retreat = Nikt inny nic na tym nie zyskuje.
new_frontiers-rules-chart_goals = Na koniec każdy Cel w grze, także zakryty, punktuje dla wszystkich. Zakryty Cel z Magazynem jego posiadacz może odkryć po wyborze dowolnej Akcji i dopiero wtedy wolno na niego magazynować.
new_frontiers-rules-develop = Każdą Technologię możesz mieć tylko raz. Duża zajmuje dwa pola.
new_frontiers-rules-explore = Odkryta Planeta nic nie daje, dopóki jej nie skolonizujesz. Gdy razem z Koloniami masz ponad 9 Planet, nadmiar Odkrytych wraca do woreczka.
new_frontiers-rules-settle = Planeta wymaga Kolonistów oraz Kredytów równych jej kosztowi, a militarna, zamiast Kredytów, siły nie mniejszej od jej obrony. Planeta zdobyczna od razu dostaje dobro. Nie można spasować.
new_frontiers-rules-produce = Na Kolonii mieści się jedno dobro. Po każdej rundzie, w której nikt nie wybrał tego kafla, przybywa na nim Kredyt.
new_frontiers-rules-trade_consume = Zdolności Sprzedaży podnoszą cenę. Zdolności konsumpcyjnych używasz w dowolnej kolejności, każdej raz i w pełni.
new_frontiers-rules-envoys = Nowa kolejność obowiązuje od razu.
new_frontiers-rules-powers = Zdolności są obowiązkowe, chyba że mówią „możesz”, i nie działają w tej Akcji, w której ich kafel trafił do Imperium.
new_frontiers-rules-end = Grę kończy runda, w której ktoś zakryje 11. pole Technologii lub założy 8. Kolonię, po Kolonizacji zostanie mniej niż 5 Kolonistów albo wyczerpią się żetony PZ. Na wynik składają się żetony, Kolonie, Technologie, premie „?” i ewentualne Cele. Remis rozstrzyga suma Kredytów i dóbr.
new_frontiers-rules-prices = Ceny dóbr
new_frontiers-price-of = { new_frontiers-good }: za { new_frontiers-told-price }
new_frontiers-rules-icons = Symbole
new_frontiers-rules-tiles = Kafle przy tym stole
new_frontiers-rules-pack =
    Ten stół gra z pakietem { $named ->
        [yes] „{ $name }”
       *[no] wybranym przez gospodarza
    }.
new_frontiers-rules-stand-in-wholly = Zamienniki, wymyślone z braku publicznego spisu prawdziwych kafli: { $count } z { $total }.
new_frontiers-rules-stand-in-partly = Są w pudełku, ale część ich danych odgadnięto: { $count } z { $total }.
new_frontiers-rules-benched = W pakiecie, ale poza grą: { $tiles }.
new_frontiers-legend-development = Technologia i jej koszt
new_frontiers-legend-world = Planeta i jej koszt. Do kolonizacji leży szarą stroną do góry
new_frontiers-legend-military = Planeta militarna i jej obrona
new_frontiers-legend-production = Planeta produkcyjna: dostaje dobro w Produkcji
new_frontiers-legend-windfall = Planeta zdobyczna: dostaje dobro po skolonizowaniu
new_frontiers-legend-colonist = Kolonista. Pod kosztem: ilu wymaga Planeta
new_frontiers-legend-vp = Punkty Zwycięstwa
new_frontiers-legend-credit = Dostajesz Kredyty
new_frontiers-legend-good = Dobro dowolnego rodzaju
new_frontiers-legend-discount = Płacisz mniej za Planetę
new_frontiers-legend-strength = Większa siła militarna
new_frontiers-legend-here = Gdy ta Kolonia wyprodukuje dobro
new_frontiers-legend-scrap = Oddajesz ten kafel
new_frontiers-legend-named = Kafle wymienione w opisie
new_frontiers-legend-price = Nad kaflem: ile kosztowałby cię teraz
new_frontiers-legend-conquer = Nad Planetą: możesz ją teraz podbić
new_frontiers-legend-swap = Nad Planetą: może zastąpić Kolonię
new_frontiers-legend-sort = Zdolność: { $sort }
new_frontiers-legend-keyword = Słowo kluczowe { $keyword }
