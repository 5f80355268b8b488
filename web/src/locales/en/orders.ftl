bar-orders = Standing orders{ $failed ->
        [yes] : one could not be carried out
       *[no] { $count ->
            [0] {""}
           *[other] : { $count }
        }
    }
problem-bad-order = The game has moved on, and this order can no longer be given.
