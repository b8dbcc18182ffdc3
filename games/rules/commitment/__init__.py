"""Binding commitments: up to ten players add to one set of promises that never shrinks."""
