# The libraries whose test suites are the workload that an optimised interpreter is tuned for.
ps: [
  ps.pytest
  ps.requests
]
