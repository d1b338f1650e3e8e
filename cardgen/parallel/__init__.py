"""Running tasks on several cores."""
