### Pytania. Kontekst przychodzi tak, jak opisuje angielski plik events.ftl.

transgalactica-prompt-draft =
    { $wants ->
        [wealth] Wybierz parę kart bogactwa.
        [ability] Wybierz zdolność.
       *[either] Wybierz parę kart bogactwa albo zdolność. To drugie weźmiesz w kolejce powrotnej.
    }
transgalactica-prompt-turn =
    Twoja tura: postaw robotnika, wykonaj darmową akcję albo spasuj.{ $ends_round ->
        [yes] {" "}Pas zakończy rundę.
       *[no] {""}
    }
transgalactica-prompt-free = Wykonaj darmową akcję albo zakończ turę.
transgalactica-prompt-follow =
    { $leader } wykonuje { $action ->
        [omni] wszechakcję
       *[other] akcję { transgalactica-of-action }
    }. Powtarzasz?
transgalactica-prompt-action =
    Wybierz { $level ->
        [main] główną
       *[secondary] dodatkową
    } akcję.
transgalactica-prompt-mode = Jak wykonasz { transgalactica-the-action }?
transgalactica-prompt-explore = Eksploruj. Pozostały ruch: { $steps }. Placówki: { $builds }.
transgalactica-prompt-move =
    Przeleć statkiem { $steps ->
        [one] o 1 pole
        [few] najwyżej o { $steps } pola
       *[many] najwyżej o { $steps } pól
    } bez energii.
transgalactica-prompt-jump = Przeleć statkiem do planety z tunelem.
transgalactica-prompt-outpost =
    Postaw placówkę za { $ore ->
        [0] darmo
       *[other] { transgalactica-amount-ore }
    }.
transgalactica-prompt-technology = Oznacz technologię.
transgalactica-prompt-mission = Weź misję.
transgalactica-prompt-waive = Wykonaj misję, pomijając koszt albo wymagania.
transgalactica-prompt-track = Wybierz tor, na którym awansujesz o { $steps } ({ $source }).
transgalactica-prompt-resources =
    Wybierz { $count } { $count ->
        [one] zasób
        [few] zasoby
       *[many] zasobów
    } ({ $source }).
transgalactica-prompt-pay = Wybierz, czym płacisz ({ $source }).
transgalactica-prompt-deal = { $source }: płacisz za to? { $phrase }
transgalactica-prompt-choose = Wybierz jedno ({ $source }).
transgalactica-prompt-reuse = Wybierz zużyty żeton, którego użyjesz ponownie.

transgalactica-choice-pass =
    { $kind ->
        [turn] Pasuj
        [follow] Nie powtarzaj
       *[other] Zrezygnuj
    }
transgalactica-choice-done =
    { $kind ->
        [free] Zakończ turę
       *[other] Gotowe
    }
transgalactica-choice-advance =
    { $level ->
        [main] Awansuj o 2
       *[other] Awansuj o 1
    }
transgalactica-choice-mark =
    { $level ->
        [main] Awansuj o 1 i oznacz
       *[other] Oznacz
    } technologię
transgalactica-choice-mission =
    { $level ->
        [main] Awansuj o 1 i weź
       *[other] Weź
    } misję
transgalactica-choice-collect = Zbierz zasoby
transgalactica-choice-follow =
    Powtórz { $worker ->
        [captain] kapitanem
        [lieutenant] porucznikiem
       *[crew] załogantem
    }
transgalactica-choice-promote =
    Powtórz { $worker ->
        [captain] kapitanem
       *[crew] załogantem
    } jako główną akcję
transgalactica-choice-private =
    Osobista wszechakcja: { $worker ->
        [captain] kapitan
        [crew] załogant
       *[promoted] załogant z główną akcją
    }
transgalactica-choice-exchange =
    Wymień 1 kredyt na 1 { $resource ->
        [ore] surowiec
       *[energy] energii
    }
transgalactica-choice-skip_follows = Nie pytaj o powtórzenia do mojej tury
transgalactica-choice-resume_follows = Znów pytaj o powtórzenia
