"""Classes of armour and of guns, from millimetres."""

from bisect import bisect_left

from rulebook.tabletop.shturm.lists import Gun, Running, Vehicle

# The most for classes 1 to 6. The source has 25 mm and 150 mm in two rows, and they take the lower.
_ARMOUR_MM = (5, 25, 50, 80, 100, 150)
_CALIBRE_MM = (14, 30, 50, 80, 100, 150)


def armour_class(vehicle: Vehicle) -> int:
    return 1 if vehicle.running is Running.TOWED else bisect_left(_ARMOUR_MM, vehicle.armour_mm) + 1


def gun_class(vehicle: Vehicle) -> int | None:
    """None for arms that the table of classes does not cover."""
    if vehicle.gun is Gun.CANNON:
        return bisect_left(_CALIBRE_MM, vehicle.calibre_mm) + 1
    return 1 if vehicle.gun is Gun.MACHINE_GUN else None


def armour_in_two_rows(vehicle: Vehicle) -> bool:
    return vehicle.running is not Running.TOWED and vehicle.armour_mm in (25, 150)


def calibre_in_two_rows(vehicle: Vehicle) -> bool:
    return vehicle.gun is Gun.CANNON and vehicle.calibre_mm == 150
