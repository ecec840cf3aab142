"""A module per form of report.  Each returns text, the same for the same profile."""
