transgalactica-order-secondary = Following an action
transgalactica-order-secondary-help = It holds for the rest of this round, whoever takes the action. You are still asked for any choice within it.
transgalactica-order-secondary-empty = Give the order
transgalactica-order-field-answer = When a rival takes it
transgalactica-order-option-pass = Do not follow
transgalactica-order-option-follow-crew = Follow with crew
transgalactica-order-option-follow-lieutenant = Follow with the lieutenant
