## The lobby

lobby-qr = The same link as a QR code
lobby-sit = Sit here
lobby-sit-label = Sit here, in seat { $number }
lobby-add-seat = Add a seat
lobby-remove-seat = Remove seat { $number }
lobby-move-up = Move seat { $number } up
problem-seats-changed = Someone has sat down, moved or left meanwhile. Close this and open it again.
colour-label = Your colour
colour-name =
    { $colour ->
        [0] Blue
        [1] Red
        [2] Green
        [3] Yellow
        [4] Purple
        [5] Orange
        [6] Pink
       *[7] White
    }

## Several people at one device

curtain-next = Pass the device to { $name }
curtain-next-text = Everyone else, please look away.
curtain-window = Someone may react
curtain-window-text = To betray no card, nobody is named. Each of you take a look in turn.
curtain-idle = The table is hidden
curtain-idle-text = Nobody at this device has a move to make just now.
curtain-lift = I am { $name }
curtain-whose = Only for { $name }
curtain-drop = Hide and pass on
