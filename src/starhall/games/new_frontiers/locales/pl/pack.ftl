new_frontiers-pack-no-such-tile = { pack-where } żaden kafel tego nie spełni. Tylko Planety mają kind, goods i military, a tylko Technologie mają size.
new_frontiers-pack-range = { pack-where } oczekiwano co najmniej { $least }, bo taka jest dolna granica.
new_frontiers-pack-only-with = { pack-where } tego można użyć tylko razem z „{ $other }”.
new_frontiers-pack-not-with = { pack-where } tego nie można łączyć z „{ $other }”.
new_frontiers-pack-one-of = { pack-where } oczekiwano co najmniej jednego z: { $keys }.
new_frontiers-pack-distinct = { pack-where } oczekiwano od 1 do 4 dóbr, z których każde może być innego rodzaju.
new_frontiers-pack-mixed = { pack-where } jedna Zdolność nie może łączyć { $keys }. Zapisz je jako osobne Zdolności.
new_frontiers-pack-trigger = { pack-where } dla { $action } oczekiwano jednej z wartości { $choices }.
new_frontiers-pack-effect = { pack-where } { $part } działa tylko w { $actions }, bez `when`. Jeśli kafla nie da się tu zapisać, daj mu `text` i `out_of_play: true`.
new_frontiers-pack-no-target = { pack-where } zysk ma target tylko w trade albo przy when: developed lub settled.
new_frontiers-pack-not-scored = { pack-where } oczekiwano czegoś, co istnieje na koniec gry, a nie { $counted }.
new_frontiers-pack-only-worlds = { pack-where } produced_here i replace może mieć tylko Planeta albo Rodzima Kolonia.
new_frontiers-pack-goods =
    { pack-where } { $kind ->
        [gray] dla szarej Planety oczekiwano none. Jeśli ma dobra, podaj jej kind.
       *[other] dla Planety rodzaju { $kind } oczekiwano production albo windfall.
    }
new_frontiers-pack-side = { pack-where } oczekiwano wolnej strony, a { $piece } już taką ma.
new_frontiers-pack-size = { pack-where } oczekiwano { $size }, tak jak po drugiej stronie kafla.
new_frontiers-pack-too-few =
    { pack-where } oczekiwano w grze co najmniej { $least } { $section ->
        [worlds] Planet
       *[other] plansz Imperium
    }, a nie { $count }.
new_frontiers-pack-out-of-play = { pack-where } ten kafel zachowuje swój tekst i nie bierze udziału w grze.
new_frontiers-pack-never-produces = { pack-where } szara Planeta nigdy nie produkuje, więc ta Zdolność nie zadziała.
new_frontiers-pack-only-text = { pack-where } text jest tylko wyświetlany. Ten kafel zagra bez Zdolności, chyba że dostanie `out_of_play: true`.
new_frontiers-pack-count =
    { pack-where } { $what ->
        [mats] plansze Imperium
        [homes] Rodzime Kolonie
        [worlds] Planety
        [large] duże Technologie
       *[developments] kafle Technologii (po 3 w małym stosie)
    }: tutaj { $count }, w instrukcji { $printed }.
new_frontiers-pack-summary =
    { pack-where } Planety { $military ->
        [yes] militarne
       *[no] nie-militarne
    } z „{ $feature }”: tutaj { $count }, w instrukcji { $printed }.
