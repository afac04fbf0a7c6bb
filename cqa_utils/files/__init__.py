"""Users' files, in every layout that `cqa train`, `cqa rank` and `cqa score` take."""
