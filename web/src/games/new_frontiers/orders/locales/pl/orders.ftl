new_frontiers-order-pass = Twój zakryty Cel
new_frontiers-order-pass-help = Nie zapytamy cię, czy odkryć go wcześniej. Zostanie odkryty wtedy, gdy nakażą to zasady.
new_frontiers-order-pass-empty = Zostaw zakryty
