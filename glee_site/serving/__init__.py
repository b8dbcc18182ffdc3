"""What `serve`, `worker` and `scheduler` are made of."""
