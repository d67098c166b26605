"""Measures the whole application against its budgets. docs/performance.md gives the method."""
