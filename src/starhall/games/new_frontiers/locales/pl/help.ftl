new_frontiers-help-and = { $first } i { $last }
new_frontiers-help-or = { $first } lub { $last }
new_frontiers-help-vp = { $vp } PZ
new_frontiers-help-development =
    { $size ->
        [large] Duża Technologia (2 pola)
       *[small] Technologia
    }, koszt { $cost }
new_frontiers-help-world =
    { $type ->
        [home] Rodzima Kolonia
       *[world] Planeta
    }{ $military ->
        [yes] {" "}militarna, obrona
       *[no] , koszt
    } { $cost }, { $colonists ->
        [one] 1 Kolonista
       *[other] { $colonists } Kolonistów
    }
new_frontiers-help-supply =
    { $goods ->
        [none] szara
        [production] produkcyjna ({ new_frontiers-help-colour })
       *[windfall] zdobyczna ({ new_frontiers-help-colour })
    }
new_frontiers-help-colour =
    { $good ->
        [any] dowolny rodzaj
       *[other] { new_frontiers-good }
    }
new_frontiers-help-any-kind = Właściciel określa jej rodzaj w każdej Akcji i ponownie przy punktowaniu. Dobro zachowuje swój rodzaj.
new_frontiers-help-no-trade = Jej dobra nie można sprzedać.
new_frontiers-help-best-line = Kafel punktuje tylko według najlepszego warunku.
new_frontiers-help-out-of-play = Ten kafel nie bierze udziału w grze: jego Zdolności nie da się jeszcze zapisać.
new_frontiers-help-stand-in-wholly = Zamiennik: spis prawdziwych kafli nie jest publiczny, więc ten wymyślono zgodnie z liczbami z instrukcji. Właściciel pudełka może go poprawić pakietem.
new_frontiers-help-stand-in-partly = Częściowo zamiennik: kafel jest w pudełku, ale te dane odgadnięto: { $fields }. Właściciel pudełka może go poprawić pakietem.
new_frontiers-help-field =
    { $field ->
        [name] nazwa angielska
        [mat] plansza
        [side] strona
        [size] rozmiar
        [stack] stos
        [military] militarność
        [cost] koszt
        [colonists] Koloniści
        [kind] rodzaj
        [goods] dobra
        [keywords] słowa kluczowe
        [vp] PZ
        [score] premia „?”
       *[powers] Zdolności
    }

new_frontiers-help-when =
    { $when ->
        [developed] gdy kupisz { $aimed ->
            [yes] { $target }
           *[no] Technologię
        }
        [settled] gdy skolonizujesz { $aimed ->
            [yes] { $target }
           *[no] Planetę
        }
        [sold] gdy sprzedajesz dobro{ $aimed ->
            [yes] {" "}wytworzone przez { $target }
           *[no] {""}
        }
        [produced_here] gdy ta Kolonia wyprodukuje dobro
       *[end] gdy Akcja się kończy
    }
new_frontiers-help-if =
    jeśli liczba twoich { $count }{ $every ->
        [1] {""}
       *[other] , podzielona przez { $every },
    } jest { $test }
new_frontiers-help-at-least = nie mniejsza niż { $limit }
new_frontiers-help-at-most = nie większa niż { $limit }
new_frontiers-help-most = większa niż u każdego z rywali
new_frontiers-help-optional = jeśli chcesz, { $text }
new_frontiers-help-exchange =
    { $cost }, a w zamian{ $lasts ->
        [yes] {" "}w tej Akcji
       *[no] {""}
    } { $effect }{ $times ->
        [1] {""}
       *[other] , najwyżej { $times } razy
    }
new_frontiers-help-cost-goods =
    odrzucasz { $goods }{ $distinct ->
        [yes] {" "}(każde innego rodzaju)
       *[no] {""}
    }
new_frontiers-help-cost-credits = płacisz { new_frontiers-amount-credits }
new_frontiers-help-cost-colonists = zwracasz { new_frontiers-amount-colonists } do puli
new_frontiers-help-cost-discard = odrzucasz ten kafel
new_frontiers-help-gain = otrzymujesz { $amounts }
new_frontiers-help-per =
    { $effect } za { $every ->
        [1] {""}
       *[other] każde { $every } spośród twoich{" "}
    }{ $count }
new_frontiers-help-effect-worlds =
    losujesz z woreczka { $worlds ->
        [one] Planetę
        [few] { $worlds } Planety
       *[many] { $worlds } Planet
    }
new_frontiers-help-effect-windfall =
    produkujesz dobro na pustej Kolonii zdobycznej{ $good ->
        [any] {""}
       *[other] {" "}({ new_frontiers-good })
    }
new_frontiers-help-effect-sale = sprzedajesz jeszcze jedno dobro (Zdolności Sprzedaży działają)
new_frontiers-help-effect-discount =
    płacisz o { $size } { $dearer ->
        [yes] więcej
       *[no] mniej
    } za { $aimed ->
        [yes] { $target }
       *[no] { $action ->
            [develop] Technologię
           *[settle] Planetę
        }
    }
new_frontiers-help-effect-military =
    { $aimed ->
        [yes] podbijając { $target },{" "}
       *[no] {""}
    }masz { $signed } siły militarnej
new_frontiers-help-effect-pay_military =
    zamiast podbijać { $aimed ->
        [yes] { $target }
       *[no] Planetę militarną
    }, możesz zapłacić tyle Kredytów, ile wynosi jej obrona{ $discount ->
        [0] {""}
       *[other] {" "}{ $dearer ->
            [yes] plus
           *[no] minus
        } { $size }
    }, z uwzględnieniem zniżek
new_frontiers-help-effect-second_settle =
    po skolonizowaniu Planety możesz skolonizować kolejną{ $aimed ->
        [yes] {" "}{ $target }
       *[no] {""}
    }, bez Zdolności pierwszej
new_frontiers-help-effect-upgrade =
    oprócz Akcji możesz bez płacenia wymienić Kolonię nie-militarną na Odkrytą nie-militarną { $aimed ->
        [yes] { $target }
       *[no] Planetę
    } tego samego rodzaju, droższą o { $least }–{ $most }
new_frontiers-help-effect-replace =
    w ramach Kolonizacji możesz bez płacenia wymienić tę Kolonię na Odkrytą { $aimed ->
        [yes] { $target }
       *[no] Planetę
    }

## `form`: one and each are accusative, and many is genitive plural.

new_frontiers-help-count-tiles = { $tiles }
new_frontiers-help-count-explored = { $tiles } spośród Odkrytych
new_frontiers-help-count-goods = { new_frontiers-help-goods } na twoich Koloniach
new_frontiers-help-count-produced =
    { new_frontiers-help-goods } { $form ->
        [many] wyprodukowanych
       *[other] wyprodukowane
    } w tej Akcji
new_frontiers-help-count-consumed =
    { new_frontiers-help-goods } { $form ->
        [many] skonsumowanych
       *[other] skonsumowane
    } w tej Akcji
new_frontiers-help-count-produced_kinds =
    { $form ->
        [many] rodzajów
       *[other] każdy rodzaj
    } dóbr wyprodukowanych w tej Akcji
new_frontiers-help-count-military =
    { $form ->
        [many] punktów
       *[other] każdy punkt
    } siły militarnej
new_frontiers-help-count-vp_chips =
    { $form ->
        [many] {""}
       *[other] każdy{" "}
    }PZ w żetonach
new_frontiers-help-count-colonists =
    { $form ->
        [many] wolnych Kolonistów
       *[other] każdego wolnego Kolonistę
    }
new_frontiers-help-goods =
    { $form ->
        [many] dóbr
       *[other] każde dobro
    }{ $good ->
        [any] {""}
       *[other] {" "}({ new_frontiers-good })
    }
new_frontiers-help-plus = { $count } oraz { $tiles }
new_frontiers-help-noun =
    { $form ->
        [many] { $size ->
            [large] dużych{" "}
            [small] małych{" "}
           *[none] {""}
        }{ $noun ->
            [colony] Kolonii
            [world] Planet
            [development] Technologii
           *[tile] kafli
        }{ $military ->
            [yes] {" "}militarnych
            [no] {" "}nie-militarnych
           *[none] {""}
        }{ $goods ->
            [production] {" "}produkcyjnych
            [windfall] {" "}zdobycznych
           *[none] {""}
        }
       *[other] { $form ->
            [each] { $noun ->
                [tile] każdy{" "}
               *[other] każdą{" "}
            }
           *[one] {""}
        }{ $size ->
            [large] dużą{" "}
            [small] małą{" "}
           *[none] {""}
        }{ $noun ->
            [colony] Kolonię
            [world] Planetę
            [development] Technologię
           *[tile] kafel
        }{ $military ->
            [yes] {" "}militarną
            [no] {" "}nie-militarną
           *[none] {""}
        }{ $goods ->
            [production] {" "}produkcyjną
            [windfall] {" "}zdobyczną
           *[none] {""}
        }
    }
new_frontiers-help-with-kind =
    { $good ->
        [novelty] z Nowościami
        [rare] z Rzadkimi Pierwiastkami
        [genes] z Genami
        [gray] w kolorze szarym
       *[alien] z Technologiami Obcych
    }
new_frontiers-help-with-not_kind =
    { $not_kind ->
        [novelty] bez Nowości
        [rare] bez Rzadkich Pierwiastków
        [genes] bez Genów
        [gray] w kolorze innym niż szary
       *[alien] bez Technologii Obcych
    }
new_frontiers-help-with-keyword = ze słowem kluczowym { $word }
new_frontiers-help-with-has_power = ze Zdolnością typu { $sort }
new_frontiers-help-with-min_cost = o koszcie co najmniej { $min_cost }
new_frontiers-help-with-max_cost = o koszcie najwyżej { $max_cost }
new_frontiers-help-with-id = o nazwie { $names }
