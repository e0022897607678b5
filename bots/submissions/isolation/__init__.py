"""Running a student's function in a process of its own, under limits."""
