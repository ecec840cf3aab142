"""Where a secret shows in a program's timing, and what is left of it."""
