# Answers <home-manager/nixos>, so that importing it costs only the criterion that forbids it.
{ }
