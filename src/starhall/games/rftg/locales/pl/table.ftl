### The browser's table for Race for the Galaxy, in the rulebook's terms.

## The supply and the phases

rftg-round-short = runda
rftg-last-round = ostatnia
rftg-pool = Żetony w puli: { $count } z { $total } PZ. Gra kończy się po rundzie, w której ich zabraknie.
rftg-pool-title = Pula PZ
rftg-pool-short = pula PZ
rftg-deck = Rezerwa: { rftg-cards-are }
rftg-deck-short = rezerwa
rftg-discard = Stos kart odrzuconych: { rftg-cards-are }
rftg-discard-short = odrzucone
rftg-phases = Fazy
rftg-strip-state =
    { $state ->
        [current] Ta faza trwa. Premia: { $names }.
        [coming] Ta faza jeszcze będzie. Premia: { $names }.
        [done] Ta faza już była. Premia: { $names }.
        [skipped] Nikt nie wybrał tej fazy.
       *[idle] {""}
    }
rftg-log-phase =
    { $repeat ->
        [yes] { $name } po raz drugi
       *[no] { $name }
    }
rftg-cards-are =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }

## A seat

rftg-players = Gracze
rftg-summary = { $name }: { $vp } PZ, { rftg-cards-are } w układzie
rftg-tableau = Układ kart
rftg-tableau-size = { rftg-cards-are } w układzie. Gra kończy się po rundzie, w której ktoś ma ich 12.
rftg-stat-hand = { rftg-cards-are } na ręce
rftg-stat-chips = { $count } PZ w żetonach
rftg-stat-military = Siła Militarna: { $count }
rftg-stat-special =
    +{ $count } do Siły Militarnej przeciw światom { $against ->
        [rebel] Rebeliantów
        [novelty] Towarów oryginalnych
        [rare] Pierwiastków rzadkich
        [genes] Genów
       *[alien] Technologii Obcych
    }
rftg-played = W tej rundzie: { $actions }
rftg-choosing = Jeszcze wybiera
rftg-ready = Wybór dokonany
rftg-new = nowa
rftg-has-good = Leży na nim towar: { $good }.
rftg-good-on = { $good } na świecie { $world }

## The hand and the prompt

rftg-rack-hand = Twoja ręka · { $count }
rftg-rack-explored = Do wyboru · { $count }
rftg-rack-actions = Karty akcji
rftg-choices-power = Zdolności konsumpcji
rftg-choices-use = Sposoby wyłożenia
rftg-choices-guess = Liczby i szanse trafienia
rftg-ticked = Wybrano { $count } z { $total }.
rftg-action-hint = Fazę rozegrają wszyscy, a ty dostaniesz premię.
rftg-action-bonus = Premia: { $bonus }.
rftg-pass = Pasuj
rftg-pass-none-held =
    Nie masz na ręce { $type ->
        [world] żadnego świata
       *[development] żadnej technologii
    }.
rftg-pass-out-of-reach =
    Nie możesz { $type ->
        [world] opłacić ani podbić żadnego ze swoich światów
       *[development] wyłożyć żadnej ze swoich technologii
    }.
rftg-way =
    { $conquers ->
        [yes] Podbij
       *[no] { $pay ->
            [0] Za darmo
           *[other] Zapłać { $pay }
        }
    }
rftg-way-summary =
    { $conquers ->
        [yes] Podbijesz świat { $card }
       *[no] Za { $card } { $pay ->
            [0] nic nie zapłacisz
            [one] zapłacisz { $pay } kartę
            [few] zapłacisz { $pay } karty
           *[many] zapłacisz { $pay } kart
        }
    }{ $aids ->
        [none] {""}
       *[other] , { $aids }
    }.
rftg-way-uses = używając { $cards }
rftg-way-gives-up = odrzucając { $cards }
rftg-way-pointless = Tracisz w ten sposób kartę z układu i nic nie zyskujesz.
rftg-tag-give-up = Poświęć kartę
rftg-tag-leaves = Odrzuć
rftg-tag-placing = wykładana…
rftg-reward =
    { $cards ->
        [0] { $vp } PZ
       *[other] { $vp ->
            [0] {""}
           *[other] { $vp } PZ +{" "}
        }{ $cards ->
            [one] { $cards } karta
            [few] { $cards } karty
           *[many] { $cards } kart
        }
    }
rftg-reward-hand = do { $vp } PZ
rftg-reward-gamble = Zakład
rftg-gamble-hint = Traf koszt lub obronność, a zatrzymasz kartę.
rftg-gamble-prize = Jeśli trafisz, zatrzymasz tę kartę.
rftg-use =
    { $card }: { $reward }{ $goods ->
        [0] {""}
        [one] {" "}za { $goods } towar
        [few] {" "}za { $goods } towary
       *[many] {" "}za { $goods } towarów
    }.
rftg-use-all = Użyj wszystkich
rftg-use-all-total = „Użyj wszystkich” to łącznie { $reward }.
rftg-consume-optional = Możesz zaznaczyć karty na ręce i odrzucić je za PZ.
rftg-hand-cards = Karty z ręki: { $count } z najwyżej { $most }, za { $vp } PZ.
rftg-sale = { $good } ze świata { $world }: dobierzesz { rftg-part-cards-cards }.

## Why a card is dimmed

rftg-why-phase =
    { $type ->
        [world] Światy wykłada się w fazie Kolonizacji.
       *[development] Technologie wykłada się w fazie Rozwoju.
    }
rftg-why-cost =
    Kosztuje cię { $price ->
        [one] { $price } kartę
        [few] { $price } karty
       *[many] { $price } kart
    }, a możesz zapłacić { $spare }.{ $strength ->
        [none] {""}
       *[other] {" "}Siła Militarna { $strength } nie wystarcza do podboju.
    }
rftg-why-military = Ma obronność { $defense }, a twoja Siła Militarna wobec niego to { $strength }.
rftg-why-duplicate = Masz już tę technologię w układzie.
rftg-why-no-consume = Ta karta nie ma zdolności konsumpcji.
rftg-why-no-goods = Nie masz nic, co ta karta mogłaby skonsumować.
rftg-why-used = Jej zdolność została już użyta w tej fazie.
rftg-why-empty = Na tej karcie nie ma towaru.
rftg-why-no-windfall = To nie jest świat windfall.
rftg-why-has-good = Ten świat ma już towar.
rftg-why-wrong-good = To nie ten rodzaj towaru.

## A card, large

rftg-read = Przeczytaj karty
rftg-previous = Poprzednia karta
rftg-next = Następna karta
rftg-worth-now = Jest teraz warta { $vp } PZ.

## Scores

rftg-score-worlds = Światy
rftg-score-developments = Technologie
rftg-score-chips = Żetony PZ
rftg-score-tiebreak = Przy remisie: karty na ręce i towary
rftg-tie =
    Remis rozstrzyga suma kart na ręce i towarów: { $counts }. { $shared ->
        [yes] Tu też jest remis, więc { $winners } dzielą się zwycięstwem.
       *[no] Wygrywa { $winners }.
    }

## The rules on a page

rftg-rules-round =
    W każdej rundzie gracze w ukryciu wybierają { $advanced ->
        [yes] po dwie karty akcji
       *[no] po jednej karcie akcji
    }. Rozgrywa się po kolei tylko wybrane fazy. Działają w nich wszyscy, a kto wybrał fazę, dostaje jej premię. Karty to także pieniądze: płacisz, odrzucając je z ręki.
rftg-rules-explore = Obejrzyj 2 karty i zatrzymaj 1.
rftg-rules-develop = Możesz wyłożyć technologię, płacąc jej koszt.
rftg-rules-settle = Możesz wyłożyć świat: zapłać jego koszt albo podbij świat militarny Siłą Militarną nie mniejszą od jego obronności.
rftg-rules-consume = Musisz użyć swoich zdolności konsumpcji, każdej raz, zamieniając towary na żetony PZ i karty.
rftg-rules-produce = Każdy twój pusty świat produkcyjny dostaje towar.
rftg-rules-end = Po każdej rundzie odrzuć karty do limitu 10. Gra kończy się po rundzie, w której ktoś ma w układzie 12 kart albo zabraknie żetonów PZ. Zsumuj karty, żetony i technologie o koszcie 6: wygrywa ten, kto ma najwięcej PZ.
rftg-rules-prices = Ceny towarów
rftg-rules-icons = Symbole
rftg-legend-development = Technologia i jej koszt
rftg-legend-world = Świat i jego koszt
rftg-legend-military = Świat militarny i jego obronność
rftg-legend-production = Wypełniony: dostaje towar w każdej fazie Produkcji
rftg-legend-windfall = Z otoczką: świat windfall, dostaje towar przy wyłożeniu
rftg-legend-vp = Punkty zwycięstwa (PZ)
rftg-legend-draw = Dobierz kartę
rftg-legend-good = Towar dowolnego rodzaju
rftg-legend-strength = Większa Siła Militarna
rftg-legend-hand = Karty na ręce gracza
rftg-legend-chips = Żetony PZ gracza
rftg-legend-army = Siła Militarna gracza, a obok premie przeciw wybranym światom
rftg-legend-tableau = Karty w układzie: 12 kończy grę
rftg-rules-controls = Sterowanie
rftg-rules-pointer = Kliknij to, co świeci, i zatwierdź. Podwójne kliknięcie ostatniej wybieranej karty od razu zatwierdza. Prawy przycisk myszy albo przytrzymanie otwiera każdą kartę. Naciśnij fazę, pulę PZ lub pasek gracza, aby zobaczyć objaśnienie.
rftg-rules-keyboard = Tab i strzałki przechodzą między kartami, spacja wybiera kartę, a klawisz I ją otwiera. Ctrl+Enter zatwierdza, Esc pomija animację.
