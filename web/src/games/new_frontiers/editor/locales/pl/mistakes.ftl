editor-new_frontiers-pack-no-such-tile = Żaden kafel tego nie spełni. Tylko Planety mają rodzaj, dobra i obronę, a tylko Technologie mają wielkość.
editor-new_frontiers-pack-effect = „{ $part }” działa tylko w trakcie tych Akcji: { $actions }.
editor-new_frontiers-pack-no-target = Zysk może zależeć od kafla tylko w Sprzedaży albo po zakupie lub skolonizowaniu.
editor-new_frontiers-pack-only-worlds = Tylko Planeta lub Rodzima Kolonia może produkować albo zostać wymieniona.
editor-new_frontiers-pack-goods = Szara Planeta nie ma dóbr, a każda inna jest produkcyjna albo zdobyczna.
editor-new_frontiers-pack-side = Tę stronę ({ $piece }) zajmuje już inny kafel.
editor-new_frontiers-pack-only-text = Notatka jest tylko wyświetlana. Ten kafel zagra bez Zdolności, chyba że wyłączysz go z gry.
