"""Composition, meld feasibility, odds and differences."""
