### The Polish help for Race for the Galaxy's cards, in the rulebook's terms. en/cards.ftl describes the arguments.

rftg-phase-explore = Eksploracja
rftg-phase-develop = Rozwój
rftg-phase-settle = Kolonizacja
rftg-phase-trade = Handel
rftg-phase-consume = Konsumpcja
rftg-phase-produce = Produkcja

rftg-good-novelty = Towary oryginalne
rftg-good-rare = Pierwiastki rzadkie
rftg-good-genes = Geny
rftg-good-alien = Technologia Obcych

## Action cards

rftg-action-explore_5 = Eksploracja +5
rftg-action-explore_5-bonus = Obejrzyj 5 kart więcej
rftg-action-explore_1_1 = Eksploracja +1 +1
rftg-action-explore_1_1-bonus = Obejrzyj i zatrzymaj o 1 więcej
rftg-action-develop = Rozwój
rftg-action-develop-bonus = Zapłać o 1 kartę mniej
rftg-action-settle = Kolonizacja
rftg-action-settle-bonus = Dobierz kartę po wyłożeniu świata
rftg-action-consume_trade = Konsumpcja: Handel
rftg-action-consume_trade-bonus = Najpierw sprzedaj towar za karty
rftg-action-consume_x2 = Konsumpcja: ×2 PZ
rftg-action-consume_x2-bonus = Podwójne PZ za towary
rftg-action-produce = Produkcja
rftg-action-produce-bonus = Połóż towar na świecie windfall

## What a card is

rftg-card-kind =
    { $type ->
        [development] Technologia
       *[world] { $military ->
            [yes] Świat militarny
           *[no] Świat
        }{ $supply ->
            [production] {" "}produkcyjny ({ rftg-part-kind })
            [windfall] {" "}windfall ({ rftg-part-kind })
           *[none] {""}
        }
    }, { $military ->
        [yes] obronność
       *[no] koszt
    } { $number }
rftg-card-points = Wartość: { $vp } PZ
rftg-card-points-vary = Jej PZ zależą od tego, co zbudujesz

rftg-help-conquer = Podbijesz go bez płacenia, mając Siłę Militarną co najmniej { $defense }.
rftg-help-windfall = Dostaje towar przy wyłożeniu, a później tylko z premii Produkcji lub ze zdolności.
rftg-help-price = Jego towar sprzedasz za { rftg-part-cards-cards }
rftg-help-keyword-rebel = Karta Rebeliantów (Rebel)
rftg-help-keyword-alien = Karta Obcych (Alien)
rftg-help-start-world = Świat początkowy numer { $number }.
rftg-help-scoring = Na koniec gry
rftg-help-first-clause = Karta punktuje tylko za pierwszy warunek, który spełnia.
rftg-help-counted = Karty, które teraz punktują
rftg-help-counted-none = Na razie żadna.
rftg-help-vp = { $vp } PZ

## Powers

rftg-power-explore-see_more = Obejrzyj { rftg-part-more-n }.
rftg-power-explore-keep_more = Zatrzymaj { rftg-part-more-n }.
rftg-power-develop-draw_at_start = Na początku fazy dobierz { rftg-part-cards-n }.
rftg-power-develop-discount = Za technologie płacisz { rftg-part-fewer-n }.
rftg-power-develop-draw_after_placing = Po wyłożeniu technologii dobierz { rftg-part-cards-n }.
rftg-power-settle-discount =
    Za { $good ->
        [none] światy
       *[other] światy { rftg-part-kind.of }
    } płacisz { rftg-part-fewer-n }.
# Fluent cannot test a sign, and the only penalty in the game is -1.
rftg-power-settle-military =
    { $n ->
        [-1] −1
       *[other] +{ $n }
    } do Siły Militarnej{ $keyword ->
        [rebel] {" "}przeciw światom Rebeliantów
       *[none] { $good ->
            [none] {""}
           *[other] {" "}przeciw światom { rftg-part-kind.of }
        }
    }.
rftg-power-settle-discard_for_military = Możesz odrzucić tę kartę ze swojego układu, by do końca fazy mieć +{ $n } do Siły Militarnej.
rftg-power-settle-discard_for_free_world = Możesz odrzucić tę kartę ze swojego układu, by nic nie płacić za świat (oprócz światów { rftg-part-except }). Nie zastępuje to podboju świata militarnego.
rftg-power-settle-pay_for_military = Możesz kupić świat militarny (oprócz światów { rftg-part-except }), płacąc jego obronność pomniejszoną o { $discount }.
rftg-power-settle-draw_after_placing = Po wyłożeniu świata dobierz { rftg-part-cards-n }.
rftg-power-trade-extra_cards =
    Gdy sprzedajesz { $this_world ->
        [yes] towar z tego świata
       *[no] { rftg-part-good }
    }, dobierz { rftg-part-more-n }.
rftg-power-consume-goods =
    Odrzuć { $up_to ->
        [1] { rftg-part-good } za
       *[other] jak najwięcej { $good ->
            [none] towarów
           *[other] { rftg-part-kind.of }
        }, najwyżej { $up_to }, każdy za
    } { $vp ->
        [0] { rftg-part-cards-cards }
       *[other] { $vp } PZ{ $cards ->
            [0] {""}
           *[other] {" "}i { rftg-part-cards-cards }
        }
    }.
rftg-power-consume-goods_set =
    Odrzuć dokładnie { $count } { $count ->
        [one] towar
        [few] towary
       *[many] towarów
    }{ $all_different ->
        [yes] {" "}różnych rodzajów
       *[no] { rftg-part-goods }
    } za łącznie { $vp } PZ.
rftg-power-consume-all_goods = Odrzuć wszystkie pozostałe towary za tyle PZ, ile ich było, minus 1.
rftg-power-consume-sell =
    Sprzedaj towar za jego cenę w kartach, { $with_trade_powers ->
        [yes] doliczając swoje
       *[no] pomijając swoje
    } zdolności Handlu.
rftg-power-consume-hand_cards = Możesz odrzucić z ręki najwyżej { rftg-part-cards-up_to }, każdą za { $vp } PZ. Tych PZ nigdy się nie podwaja.
rftg-power-consume-draw = Dobierz { rftg-part-cards-n }.
rftg-power-consume-gamble = Podaj liczbę od { $lowest } do { $highest } i odsłoń wierzchnią kartę rezerwy. Zatrzymaj ją, jeśli ma taki koszt lub taką obronność.
rftg-power-produce-produce = Ten świat produkuje towar, jeśli go nie ma.
rftg-power-produce-refill_windfall =
    Wyprodukuj towar na jednym ze swoich pustych światów { $good ->
        [none] windfall
       *[other] windfall ({ rftg-part-kind })
    }.
rftg-power-produce-draw = Dobierz { rftg-part-cards-n }.
rftg-power-produce-draw_if_produced_here = Dobierz { rftg-part-cards-n }, jeśli ten świat wyprodukował towar w tej fazie.
rftg-power-produce-draw_per_good_produced = Dobierz { rftg-part-cards-n } za każdy swój { rftg-part-good } wyprodukowany w tej fazie.
rftg-power-produce-draw_per_kind_produced = Dobierz { rftg-part-cards-n } za każdy rodzaj towaru wyprodukowany przez ciebie w tej fazie.
rftg-power-produce-draw_if_most_produced = Dobierz { rftg-part-cards-n }, jeśli w tej fazie produkujesz więcej { rftg-part-kind.of } niż każdy z pozostałych graczy.
rftg-power-produce-draw_per_world = Dobierz { rftg-part-cards-n } za każdy świat { rftg-part-kind.of } w swoim układzie.

## The scoring of 6-cost developments

rftg-clause-card =
    { $vp } PZ za { $id ->
        [none] { $military ->
            [yes] każdy świat militarny
           *[none] { $supply ->
                [production] każdy świat produkcyjny
                [windfall] każdy świat windfall
               *[none] { $type ->
                    [world] każdy świat
                    [development] każdą technologię
                   *[none] każdą kartę
                }
            }
        }{ $keyword ->
            [rebel] {" "}Rebeliantów
            [alien] {" "}Obcych
           *[none] {""}
        }{ rftg-part-goods }{ $cost ->
            [none] {""}
           *[other] {" "}o koszcie { $cost }
        }{ $has_power ->
            [explore] {" "}ze zdolnością Eksploracji
            [develop] {" "}ze zdolnością Rozwoju
            [settle] {" "}ze zdolnością Kolonizacji
            [trade] {" "}ze zdolnością Handlu
            [consume] {" "}ze zdolnością Konsumpcji
            [produce] {" "}ze zdolnością Produkcji
           *[none] {""}
        }
       *[other] kartę { $name }
    }.
rftg-clause-chips = { $vp } PZ za każde { $every } PZ w żetonach.
rftg-clause-military = { $vp } PZ za każdy punkt twojej Siły Militarnej. Kary się liczą, a premie przeciw wybranym światom nie.
rftg-clause-good = { $vp } PZ za każdy towar na twoich światach.

## Parts of the sentences above. They are messages because a term cannot be passed a variable.

rftg-part-cards-n =
    { $n ->
        [one] { $n } kartę
        [few] { $n } karty
       *[many] { $n } kart
    }
rftg-part-more-n = o { rftg-part-cards-n } więcej
rftg-part-fewer-n = o { rftg-part-cards-n } mniej
rftg-part-cards-cards =
    { $cards ->
        [one] { $cards } kartę
        [few] { $cards } karty
       *[many] { $cards } kart
    }
rftg-part-cards-up_to =
    { $up_to ->
        [one] { $up_to } kartę
        [few] { $up_to } karty
       *[many] { $up_to } kart
    }
rftg-part-kind =
    { $good ->
        [novelty] Towary oryginalne
        [rare] Pierwiastki rzadkie
        [genes] Geny
       *[alien] Technologia Obcych
    }
    .of =
        { $good ->
            [novelty] Towarów oryginalnych
            [rare] Pierwiastków rzadkich
            [genes] Genów
           *[alien] Technologii Obcych
        }
rftg-part-except =
    { $except_good ->
        [novelty] Towarów oryginalnych
        [rare] Pierwiastków rzadkich
        [genes] Genów
       *[alien] Technologii Obcych
    }
rftg-part-good =
    { $good ->
        [none] towar
        [novelty] Towar oryginalny
       *[other] towar ({ rftg-part-kind })
    }
rftg-part-goods =
    { $good ->
        [none] {""}
       *[other] {" "}({ rftg-part-kind })
    }
