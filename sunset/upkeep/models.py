from django.db import models


class Mark(models.Model):
    """When something that must keep happening, such as the sweep or a chore, last did."""

    name = models.CharField(max_length=20, primary_key=True)
    done_at = models.DateTimeField(null=True)
    # The cause, if the latest try failed.
    fault = models.TextField(blank=True)
    # Until then a chore is somebody's, or is resting.
    busy_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name
