bar-orders = Stałe rozkazy{ $failed ->
        [yes] : jednego nie dało się wykonać
       *[no] { $count ->
            [0] {""}
           *[other] : { $count }
        }
    }
problem-bad-order = Gra poszła dalej i tego rozkazu nie da się już wydać.
