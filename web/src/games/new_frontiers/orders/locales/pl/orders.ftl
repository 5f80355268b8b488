new_frontiers-order-pass = Twój ukryty Cel
new_frontiers-order-pass-help = Nie zapytamy Cię, czy odkryć go wcześniej. Zostanie odkryty wtedy, gdy nakażą to zasady.
new_frontiers-order-pass-empty = Zostaw zakryty
