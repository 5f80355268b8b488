"""`hard`: it drafts whole actions, plays each out on redeals, and lets a network judge where they lead."""
