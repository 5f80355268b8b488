### The galaxy, and the decisions that are made on it, in the browser, in the rulebook's terms.

ti4-board-damaged = { $unit } (uszk.)
ti4-board-tile = { $what } { $id }
ti4-board-empty-space = Pusta przestrzeń
ti4-board-choose = Wybierz jedną z możliwości.

## The table

ti4-board-sheets = Cele i arkusze
ti4-board-fold = Pokaż mapę
ti4-board-unfold = Wróć do wyboru
ti4-board-ending-points = { $name } zdobywa { $points } punktów zwycięstwa przed wszystkimi.
ti4-board-ending-objectives = Zabrakło celów do odkrycia, więc wygrywa ten, kto ma najwięcej punktów. Remis rozstrzyga inicjatywa.
ti4-board-ending-round_limit = Rozegrano ostatnią rundę, więc wygrywa ten, kto ma najwięcej punktów. Remis rozstrzyga inicjatywa.

## The map

ti4-board-galaxy = Galaktyka
ti4-board-galaxy-keys = Strzałki przenoszą między układami. Enter wybiera układ, a klawisz I pokazuje jego szczegóły.
ti4-board-zoom-in = Przybliż
ti4-board-zoom-out = Oddal
ti4-board-zoom-all = Pokaż całą galaktykę
ti4-board-tokens = Żetony dowodzenia: { $names }
ti4-board-planet =
    { $planet }: zasoby { $resources }, wpływy { $influence }{ $owner ->
        [none] { "" }
       *[other] , kontroluje { $owner }
    }{ $exhausted ->
        [yes] , wyczerpana
       *[no] { "" }
    }

## A turn, and the fleet

ti4-board-other-actions = Wybierz układ na mapie albo:
ti4-board-strategic = akcja strategiczna
ti4-board-action-pass = Pasuj
ti4-board-action-done = Zakończ turę
ti4-board-tactics-left =
    { $count ->
        [0] Twoja pula taktyki jest pusta.
        [one] Wybierz układ, by wydać ostatni żeton taktyki.
       *[other] Wybierz układ, by wydać jeden z { $count } żetonów taktyki.
    }
ti4-board-why-token = Twój żeton dowodzenia już tu leży.
ti4-board-why-no-tactics = Twoja pula taktyki jest pusta.
ti4-board-why-far = Żaden z twoich statków tu nie doleci i nic tu nie produkujesz.
ti4-board-activate =
    Aktywuj układ { $system }{ $ships ->
        [yes] { " " }i wybierz statki, które tam polecą.
       *[no]
            { $works ->
                [yes] , by w nim produkować.
               *[no] .
            }
    }
ti4-board-move = Wybierz statki, które polecą do układu { $system }.
ti4-board-follow = Wybierz statki, które podążą do układu { $system }. Mogą użyć tunelu okrętu flagowego.
ti4-board-do-activate = Aktywuj
ti4-board-do-move = Leć
ti4-board-move-nothing = Bez ruchu
ti4-board-from = Z układu { $system }
ti4-board-on-the-way = Do zabrania z układu { $system }
ti4-board-all-ships = Wszystkie
ti4-board-stays = zostaje, by wziąć ładunek
ti4-board-via = po drodze: { $systems }
ti4-board-boosted = wymaga: { $source }
ti4-board-cargo =
    ładunek z { $planet ->
        [none] przestrzeni
       *[other] planety { $planet }
    }
ti4-board-against = Przeciwnik: { $name }
ti4-board-fleet-total = Statki: { $ships } · Ładunek: { $carried } z { $room }
ti4-board-warn-rift =
    { $count ->
        [one] Jeden statek rzuca
        [few] { $count } statki rzucają
       *[other] { $count } statków rzuca
    } kością w studni grawitacyjnej: każdy rzut to 30% ryzyka utraty statku z ładunkiem.
ti4-board-warn-cannon =
    Wrogie działa kosmiczne mogą najpierw strzelić { $count ->
        [one] jedną kością
       *[other] { $count } kośćmi
    }.
ti4-board-warn-fleet = Limit twojej puli floty to { $limit } w układzie. Stracisz statki ponad limit: { $count }.
ti4-board-warn-capacity =
    W układzie { $system } zabraknie ładowności: stracisz { $count ->
        [one] jedną jednostkę
        [few] { $count } jednostki
       *[other] { $count } jednostek
    }.
ti4-board-warn-no-troops = Nie zabierasz wojsk naziemnych, więc nie zajmiesz żadnej planety.

## Landing and deploying

ti4-board-deploy = Rozstaw jednostki początkowe na planetach macierzystych.
ti4-board-deploy-advice = Stocznia produkuje najwięcej na planecie najbogatszej w zasoby.
ti4-board-defended = Obrona:
ti4-board-landing = Ląduje: { $landing } · Zostaje na pokładzie: { $aboard }
ti4-board-do-land = Ląduj
ti4-board-land-none = Nie ląduj
ti4-board-do-pay = Zapłać
ti4-board-not-now = Nie teraz
ti4-board-bombard =
    { $planets ->
        [one] Zbombardować planetę { $planet }?
       *[other] Wybierz cel bombardowania dla każdej jednostki.
    }
ti4-board-do-bombard = Bombarduj

## The battle tray

ti4-board-battle = Bitwa
ti4-board-combat =
    { $ground ->
        [yes] Bitwa naziemna
       *[no] Bitwa kosmiczna
    }
ti4-board-under-fire = Ostrzał
ti4-board-round = Runda { $round }
ti4-board-winner =
    { $you ->
        [yes] Wygrywasz
       *[no] Wygrywa { $name }
    }
ti4-board-no-winner = Bez zwycięzcy
ti4-board-retreating = Deklaruje odwrót
ti4-board-lost = Straty:
ti4-board-hits =
    { $count ->
        [0] Bez trafień
        [one] 1 trafienie
        [few] { $count } trafienia
       *[other] { $count } trafień
    }
ti4-board-die =
    { $unit }: wynik { $result }, potrzeba { $needed }, { $hits ->
        [yes] trafienie
       *[no] pudło
    }
ti4-board-do-fight = Walcz
ti4-board-do-retreat = Odwrót
ti4-board-sustain-none = Nie uszkadzaj
ti4-board-hits-left =
    { $count ->
        [0] Nie stracisz żadnej jednostki.
        [one] Do przydzielenia zostanie 1 trafienie.
        [few] Do przydzielenia zostaną { $count } trafienia.
       *[other] Do przydzielenia zostanie { $count } trafień.
    }
ti4-board-chosen-of = Wybrano: { $count } z { $of }
ti4-board-in-space =
    w przestrzeni{ $system ->
        [none] { "" }
       *[other] { " " }układu { $system }
    }
ti4-board-left-in-space = Zostaje w przestrzeni: { $count }

## Production and structures

ti4-board-batch = za { $batch }
ti4-board-stats =
    walka { $hit }{ $dice ->
        [one] { "" }
       *[other] ×{ $dice }
    }{ $move ->
        [0] { "" }
       *[other] { " " }· ruch { $move }
    }{ $capacity ->
        [0] { "" }
       *[other] { " " }· ład. { $capacity }
    }
ti4-board-why-stock = Brak figurek
ti4-board-why-cost = Za drogo
ti4-board-basket =
    Jednostki: { $count }{ $limit ->
        [none] { "" }
       *[other] { " " }z { $limit }
    } · Do zapłaty: { $price }
ti4-board-payment = Zapłata
ti4-board-do-produce = Produkuj
ti4-board-produce-nothing = Nie produkuj
ti4-board-token-only = Sam żeton
ti4-board-on-the-map = Wskaż na mapie.
ti4-board-to =
    { $planet ->
        [none] w przestrzeni
       *[other] na planetę { $planet }
    }

## Building the galaxy

ti4-board-lay = Wybierz kafelek i jego miejsce w galaktyce.
ti4-board-do-lay = Połóż
ti4-board-vacancy = Pierścień { $ring }, miejsce { $number }
ti4-board-home-of = Układ macierzysty gracza { $name }
ti4-board-why-clash = Anomalia nie może sąsiadować z anomalią, a tunel z tunelem tego samego rodzaju.
ti4-board-lay-forced = Każdy twój ruch zetknie dwie anomalie albo dwa takie same tunele, więc tym razem wolno to zrobić.
