new_frontiers-order-pass = Your hidden goal
new_frontiers-order-pass-help = You will not be asked whether to reveal it early. It is still revealed when the rules say so.
new_frontiers-order-pass-empty = Keep it hidden
