[
  (import ./security.nix)
  (import ./data.nix)
]
