"""Small fights, man to man, on the position system.

A `fray.Fray` starts from a `setup.Setup` and takes `steps`. `options` lists what the fighter whose
turn it is may do, and `tactics` chooses for him. The same steps and key give the same fight.
"""
