# Nearest first. These folders are synced from outside.
[
  ./campus
  ./upstream
]
