new_frontiers-prompt-home = Wybierz stronę planszy Imperium.
new_frontiers-prompt-action = Wybierz Akcję.
new_frontiers-prompt-explore =
    Wybierz { $bonus ->
        [yes] drugą Planetę
       *[no] Planetę
    }.
new_frontiers-prompt-discard =
    Odłóż do woreczka { $left ->
        [one] Odkrytą Planetę
        [few] { $left } Odkryte Planety
       *[many] { $left } Odkrytych Planet
    }: limit to 9 Planet.
new_frontiers-prompt-develop = Kup Technologię albo spasuj.
new_frontiers-prompt-settle =
    { $progress ->
        [nothing] Skolonizuj Planetę albo weź 2 Kolonistów.
       *[other] Możesz dołączyć jeszcze jedną Planetę.
    }
new_frontiers-prompt-kind =
    Określ rodzaj Kolonii { $world } na czas { $scoring ->
        [yes] punktowania
       *[no] tej Akcji
    }.
new_frontiers-prompt-shortage =
    Brakuje dóbr ({ new_frontiers-good }). Wybierz { $left ->
        [one] Kolonię, która je dostanie
        [few] { $left } Kolonie, które je dostaną
       *[many] { $left } Kolonii, które je dostaną
    }.
new_frontiers-prompt-windfall = Wybierz Kolonię zdobyczną, która wyprodukuje dobro.
new_frontiers-prompt-sell =
    { $tile ->
        [none] Sprzedaj dobro albo spasuj.
       *[other] Wybierz dobro do sprzedania dzięki kaflowi { $tile }.
    }
new_frontiers-prompt-consume = Wybierz Zdolność konsumpcyjną.
new_frontiers-prompt-power = Wybierz Zdolność, której użyjesz.
new_frontiers-prompt-goods =
    Wybierz { $left ->
        [one] dobro
        [few] { $left } dobra
       *[many] { $left } dóbr
    } dla kafla { $tile }.
new_frontiers-prompt-goal = Zachowaj jeden zakryty Cel.
new_frontiers-prompt-goal_order = Wybierz, który z dwóch pozostałych trafi na sam spód stosu.
new_frontiers-prompt-reveal = Czy przed Akcją { $action } odkrywasz Cel { $goal }?
new_frontiers-prompt-stockpile_goods =
    Możesz zmagazynować { $left ->
        [one] dobro
       *[other] do { $left } dóbr
    }.
new_frontiers-prompt-stockpile_world = Możesz zmagazynować jedną odrzuconą Planetę.
new_frontiers-prompt-stockpile_credits =
    Z tej Sprzedaży możesz zmagazynować { $most ->
        [one] 1 Kredyt
       *[other] do { $most } Kredytów
    }.

new_frontiers-refusal-selected = Ta Akcja została już wybrana w tej rundzie.
new_frontiers-refusal-must-settle = W Kolonizacji nie ma pasowania: skolonizuj Planetę albo weź Kolonistów.
new_frontiers-refusal-must-consume = Zdolności konsumpcyjnych trzeba używać, dopóki są dla nich dobra.
new_frontiers-refusal-not_in_market = Kafla { $tile_pl } nie ma na planszach Technologii.
new_frontiers-refusal-owned = Technologia { $tile_pl } jest już w twoim Imperium.
new_frontiers-refusal-sold_out = Technologia { $tile_pl } została wykupiona.
new_frontiers-refusal-credits = Kafel { $tile_pl } kosztuje { new_frontiers-told-price }, a masz { $credits }.
new_frontiers-refusal-not_explored = Kafla { $tile_pl } nie ma wśród twoich Odkrytych Planet.
new_frontiers-refusal-colonists =
    Planeta { $tile_pl } wymaga { $needed } { $needed ->
        [one] Kolonisty
       *[other] Kolonistów
    }, a masz { $colonists }.
new_frontiers-refusal-military = Planeta { $tile_pl } ma obronę { $defense }, a twoja siła militarna przeciw niej to { $strength }.
new_frontiers-refusal-no_good = Nie masz dobra na Kolonii { $tile_pl }.
new_frontiers-refusal-no_trade = Dobra z Kolonii { $tile_pl } nie można sprzedać.

new_frontiers-option-first_game = Pierwsza rozgrywka
new_frontiers-option-first_game-help = Technologie i plansze Imperium leżą stronami do pierwszej rozgrywki.
new_frontiers-option-goals = Cele
new_frontiers-option-goals-help = Izolację zastępuje Przegląd galaktycznych Celów, które punktują dla wszystkich.
new_frontiers-option-pack = Własne kafle
new_frontiers-option-pack-help = Większość kafli to zamienniki. Zastąpi je pakiet poprawiony według twojego pudełka.
