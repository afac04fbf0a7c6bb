"""What `cqa train`, `cqa rank`, `cqa explain` and `cqa score` do with a user's own data."""
