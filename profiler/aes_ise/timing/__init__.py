"""The pipeline and cache models."""
