"""Small editions whose odds can be worked out by hand."""


def daddy(track, spinner=("red",), alarm=(1, 1), name="Tiny"):
    alarm = {"min_presses": alarm[0], "max_presses": alarm[1]}
    return {
        "format": 1,
        "game": "wake-daddy",
        "name": name,
        "spinner": list(spinner),
        "track": track,
        "alarm": alarm,
    }


#: The first player takes the only space, so the second goes straight to the refrigerator.
SECOND_ALWAYS_WINS = daddy([{"color": "red"}])
#: Valid, but Daddy wakes on every press, and the card that he hands over only moves the risk on.
NEVER_ENDING = daddy([{"color": "red", "noise": f"noise {i % 12}", "presses": 9} for i in range(120)])
