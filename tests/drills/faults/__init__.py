"""The drills that break a running site. They share one `Rig`."""
