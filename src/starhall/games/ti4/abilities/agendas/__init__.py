"""The agendas. An outcome that touches several players goes clockwise from the speaker (AGE-8)."""
